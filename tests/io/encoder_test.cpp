#include "pipeline/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/exiv2_setup.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <exiv2/exiv2.hpp>

#include <sys/resource.h>

#include <csignal>
#include <future>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(61, 35);

using Tags = QMap<QString, QString>;

Tags tagsOf(const QString &path)
{
    const auto image = Exiv2::ImageFactory::open(path.toStdString());
    image->readMetadata();
    Tags tags;
    const auto collect = [&](const auto &entries) {
        for (const auto &entry : entries)
            tags[QString::fromStdString(entry.key())] = QString::fromStdString(entry.toString());
    };
    collect(image->exifData());
    collect(image->iptcData());
    collect(image->xmpData());
    return tags;
}

void addTags(const QString &path, const Tags &tags)
{
    const auto image = Exiv2::ImageFactory::open(path.toStdString());
    image->readMetadata();
    for (const auto &[key, value] : tags.toStdMap()) {
        if (key.startsWith("Exif"))
            image->exifData()[key.toStdString()] = value.toStdString();
        else if (key.startsWith("Iptc"))
            image->iptcData()[key.toStdString()] = value.toStdString();
        else
            image->xmpData()[key.toStdString()] = value.toStdString();
    }
    image->writeMetadata();
}

} // namespace

class EncoderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareExiv2(); }

    void init()
    {
        m_folder = QTemporaryDir();
        m_original = m_folder.filePath(QString::fromUtf8("原本"));
        m_path = m_folder.filePath("export");
    }

    void pixelsAndProfileComeBack()
    {
        for (const Format &format : writableFormats()) {
            if (!format.keepsGrey)
                continue;
            for (const auto [sample, bits] : format.depths) {
                for (int channels = 1; channels <= 4; channels += format.keepsAlpha ? 1 : 2) {
                    // A part, so that the rows are not tightly packed.
                    const Bitmap pixels = rampBitmap(size * 2, channels, sample).part({{3, 2}, size});
                    const Profile profile = channels < 3 ? Profile::grey({2}) : Profile::named("prophoto");
                    encode(pixels, m_path, {.format = format.name, .profile = profile});
                    const SourcePointer source = decode(m_path);
                    QCOMPARE(source->size(), size);
                    QCOMPARE(source->pixels.sample(), sample);
                    QCOMPARE(source->hasAlpha, channels % 2 == 0);
                    QCOMPARE(source->profile.icc(), profile.icc());
                    VERIFY_NEAR(valuesOf(source->pixels), valuesOf(pixels), format.hasQuality ? 0.03 : 0);
                }
            }
        }
    }

    void coloursAndAlphaComeBack_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("quality");
        QTest::addColumn<double>("tolerance");
        for (const auto &[name, quality, tolerance] : {std::tuple{"webp", 95, 0.04},
                                                       {"webp", 100, 1e-4},
                                                       {"avif", 80, 0.06},
                                                       {"avif", 95, 0.03},
                                                       {"jxl", 95, 0.04},
                                                       {"jxl", 100, 5e-4},
                                                       {"exr", 1, 2e-3}})
            QTest::addRow("%s %d", name, quality) << QString::fromLatin1(name) << quality << tolerance;
    }

    void coloursAndAlphaComeBack()
    {
        QFETCH(QString, format);
        QFETCH(int, quality);
        QFETCH(double, tolerance);
        // No format but ICC's can describe this curve.
        const Profile odd = Profile::fromPrimaries(workingPrimaries, {2, 0.9F, 0.1F, 0.4F, 0.05F});
        for (const auto [sample, bits] : findFormat(format).depths) {
            for (const auto &[channels, wanted] :
                 {std::pair{3, Profile()}, {4, Profile::named("adobe-rgb")}, {3, odd}}) {
                Source original;
                original.pixels = rampBitmap(size * 2, channels, sample).part({{3, 2}, size});
                original.profile = findFormat(format).storedProfile(wanted);
                encode(original.pixels, m_path,
                       {.format = format, .quality = quality, .profile = original.profile, .bits = bits});
                const SourcePointer source = decode(m_path);
                QCOMPARE(source->size(), size);
                QCOMPARE(source->hasAlpha, channels == 4);
                QVERIFY(bits == 8 || source->pixels.sample() != Sample::UInt8);
                for (const QPoint at : {QPoint(0, 0), QPoint(30, 20), QPoint(58, 33)}) {
                    VERIFY_NEAR(linearSrgbAt(*source, at.x(), at.y()), linearSrgbAt(original, at.x(), at.y()),
                                tolerance);
                    if (source->hasAlpha)
                        VERIFY_NEAR(valuesAt(source->pixels, at.x(), at.y())[3],
                                    valuesAt(original.pixels, at.x(), at.y())[3], tolerance);
                }
            }
        }
    }

    void aPictureOfSeveralStrips()
    {
        const Bitmap pixels = rampBitmap({900, 500}, 3, Sample::UInt8);
        for (const Format &format : writableFormats()) {
            if (format.isLinear)
                continue;
            encode(pixels, m_path, {.format = format.name, .quality = 100});
            VERIFY_NEAR(valuesOf(decode(m_path)->pixels), valuesOf(pixels), format.hasQuality ? 0.04 : 0);
        }
    }

    void chromaIsSubsampledBelowQuality90()
    {
        for (const auto &[quality, sampling] : {std::pair{89, 0x22}, {90, 0x11}}) {
            encode(rampBitmap(size, 4, Sample::UInt8), m_path, {.quality = quality});
            const QByteArray bytes = bytesIn(m_path);
            QCOMPARE(int(bytes[bytes.indexOf("\xff\xc0") + 11]), sampling);
        }
    }

    void floatTiffIsPlain()
    {
        encode(rampBitmap(size, 3, Sample::Float32), m_path, {.format = "tiff"});
        const Tags tags = tagsOf(m_path);
        QCOMPARE(tags["Exif.Image.SampleFormat"], "3 3 3");
        QCOMPARE(tags["Exif.Image.PlanarConfiguration"], "1");
        QCOMPARE(tags["Exif.Image.Compression"], "1");
    }

    void wrongCalls()
    {
        QCOMPARE(findFormat("JPG").name, "jpeg");
        QCOMPARE(errorOf([] { findFormat("gif"); }),
                 "unknown format \"gif\"; the formats are jpeg, png, tiff, webp, avif, jxl, exr");
        QCOMPARE(errorOf([&] { encode(rampBitmap(size, 3, Sample::UInt16), m_path, {}); }),
                 m_path + ": JPEG cannot hold 16 bits a channel");
        QCOMPARE(errorOf([&] { encode(m_pixels, m_path, {.profile = Profile::lab()}); }),
                 m_path + ": the output profile must be an RGB one");
        QVERIFY(errorOf([&] { encode(m_pixels, m_path + "/inside", {}); }).startsWith(m_path + "/inside: "));
        QVERIFY(errorOf([&] { encode(rampBitmap({70'000, 1}, 3, Sample::UInt8), m_path, {}); }).contains("65500"));
        QVERIFY(errorOf([&] {
                    encode(rampBitmap({16'384, 1}, 3, Sample::UInt8), m_path, {.format = "webp"});
                }).contains("16383"));
        QCOMPARE(errorOf([&] { encode(rampBitmap(size, 3, Sample::Float32), m_path, {.format = "exr"}); }),
                 m_path + ": OpenEXR holds only linear light");
        QVERIFY(QDir(m_folder.path()).isEmpty());

        putBytes(m_original, "precious");
        QVERIFY(QFile::link(m_original, m_path));
        QVERIFY(errorOf([&] { encode(m_pixels, m_path, {.metadataFrom = m_original}); }).contains("never overwritten"));
        QCOMPARE(bytesIn(m_original), "precious");
    }

    void anExportIsWholeOrAbsent_data() { addFormats(); }
    void anExportIsWholeOrAbsent()
    {
        const Encoding encoding{.format = format()};
        putBytes(m_original, "made in the usual way");
        encode(m_pixels, m_path, encoding);
        QCOMPARE(QFile::permissions(m_path), QFile::permissions(m_original));

        putBytes(m_path, "earlier");
        std::stop_source stop;
        stop.request_stop();
        try {
            encode(m_pixels, m_path, encoding, stop.get_token());
            QFAIL("not cancelled");
        } catch (const Error &error) {
            QCOMPARE(error.kind(), Error::Kind::Cancelled);
        }
        {
            // As on a full disk.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{500, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const QString error = errorOf([&] { encode(m_pixels, m_path, encoding); });
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY2(error.startsWith(m_path + ": "), qPrintable(error));
        }
        QCOMPARE(bytesIn(m_path), "earlier");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void metadataIsCarriedOver_data() { addFormats(); }
    void metadataIsCarriedOver()
    {
        const Tags kept{{"Exif.Image.Artist", "Tester"},
                        {"Exif.Photo.LensModel", "50mm f/1.4"},
                        {"Exif.GPSInfo.GPSLatitude", "51/1 24/1 53/1"},
                        {"Xmp.xmp.Rating", "4"},
                        {"Xmp.dc.subject", QString::fromUtf8("<é & 写>")}};
        const Tags dropped{{"Exif.Iop.InteroperabilityIndex", "R03"},
                           {"Exif.Photo.Gamma", "22/10"},
                           {"Xmp.crs.Exposure", "2"},
                           {"Xmp.tiff.Orientation", "6"},
                           {"Xmp.exif.PixelXDimension", "96"},
                           {"Xmp.photoshop.ICCProfile", "Adobe RGB"}};
        writeOriginal();
        addTags(m_original, kept);
        addTags(m_original, dropped);
        addTags(m_original, {{"Iptc.Application2.City", "Lacock"}});
        const Tags tags = exported();
        for (const auto &[key, value] : kept.toStdMap())
            QCOMPARE(tags[key], value);
        for (const QString &key :
             dropped.keys() + QStringList{"Exif.Image.DNGVersion", "Exif.Image.ColorMatrix1", "Exif.Image.CFAPattern"})
            QVERIFY2(!tags.contains(key), qPrintable(key));
        QCOMPARE(tags["Exif.Image.Model"], "Test camera");
        QCOMPARE(tags["Exif.Photo.ISOSpeedRatings"], "200");
        QCOMPARE(tags["Exif.Image.Orientation"], "1");
        QCOMPARE(tags["Exif.Image.Software"], "Calotype");
        QCOMPARE(tags["Exif.Photo.PixelXDimension"], "61");
        QCOMPARE(tags["Exif.Photo.ColorSpace"], "1");
        QCOMPARE(tags["Xmp.photoshop.City"], "Lacock");
        QCOMPARE(tags["Iptc.Application2.City"],
                 format() == "jpeg" || format() == "tiff" ? QString("Lacock") : QString());
        QVERIFY(!decode(m_path)->sensor);

        std::vector<std::future<QByteArray>> again(4);
        for (std::size_t index = 0; index < again.size(); ++index) {
            again[index] =
                std::async(std::launch::async, [this, path = m_path + QString::number(index), name = format()] {
                    encode(m_pixels, path, {.format = name, .metadataFrom = m_original});
                    return bytesIn(path);
                });
        }
        for (auto &bytes : again)
            QCOMPARE(bytes.get(), bytesIn(m_path));
    }

    void locationOrEverythingIsLeftOut_data() { addFormats(); }
    void locationOrEverythingIsLeftOut()
    {
        writeOriginal();
        Exiv2::XmpProperties::registerNs("http://www.dji.com/drone-dji/1.0/", "drone-dji");
        Tags tags{{"Exif.Image.Artist", "Tester"},
                  {"Xmp.xmp.Rating", "4"},
                  {"Exif.GPSInfo.GPSLatitude", "51/1 24/1 53/1"},
                  {"Exif.Photo.MakerNote", "76 97 99 111 99 107"}};
        for (const char *key :
             {"Exif.GPSInfo.GPSMapDatum", "Iptc.Application2.City", "Iptc.Application2.SubLocation",
              "Iptc.Application2.ProvinceState", "Iptc.Application2.CountryName", "Xmp.photoshop.State",
              "Xmp.photoshop.Country", "Xmp.iptc.Location", "Xmp.iptc.CountryCode", "Xmp.exif.GPSLongitude",
              "Xmp.drone-dji.AbsoluteAltitude", "Xmp.iptcExt.LocationCreated"})
            tags[QLatin1String(key)] = "Lacock";
        addTags(m_original, tags);
        QCOMPARE(exported()["Exif.GPSInfo.GPSMapDatum"], "Lacock");
        QCOMPARE(exported()["Xmp.drone-dji.AbsoluteAltitude"], "Lacock");

        tags = exported(KeptMetadata::AllButLocation);
        QCOMPARE(tags["Exif.Image.Artist"], "Tester");
        QCOMPARE(tags["Xmp.xmp.Rating"], "4");
        QCOMPARE(tags.keys().filter("GPS"), QStringList());
        QVERIFY(!bytesIn(m_path).contains("Lacock"));

        QCOMPARE(exported(KeptMetadata::None).keys().filter(QRegularExpression("^(?!Exif.Image)|Artist|Model")),
                 QStringList());
        QVERIFY(!bytesIn(m_path).contains("Tester"));
    }

    void exrHasItsMetadataAsXmp()
    {
        writeOriginal();
        addTags(m_original, {{"Exif.GPSInfo.GPSMapDatum", "Lacock"}});
        for (const KeptMetadata kept : {KeptMetadata::All, KeptMetadata::AllButLocation, KeptMetadata::None}) {
            encode(rampBitmap(size, 3, Sample::Float32), m_path,
                   {"exr", 0, Profile::named("linear-srgb"), m_original, kept});
            QCOMPARE(bytesIn(m_path).contains("tiff:Model=\"Test camera\""), kept != KeptMetadata::None);
            QCOMPARE(bytesIn(m_path).contains("Lacock"), kept == KeptMetadata::All);
        }
    }

    void aThumbnailIsDropped()
    {
        encode(m_pixels, m_original, {});
        const QByteArray thumbnail = bytesIn(m_original);
        const auto image = Exiv2::ImageFactory::open(m_original.toStdString());
        Exiv2::ExifThumb(image->exifData())
            .setJpegThumbnail(reinterpret_cast<const Exiv2::byte *>(thumbnail.data()), thumbnail.size());
        image->writeMetadata();
        QVERIFY(!tagsOf(m_original).keys().filter("Thumbnail").isEmpty());
        QCOMPARE(exported().keys().filter("Thumbnail"), QStringList());
    }

    void theOriginalsArrayLayoutIsDropped()
    {
        writeOriginal();
        for (const char *layout : {R"({"shape": [2048, 3072, 3]})", "ImageJ=1.54f\nimages=3\n"}) {
            addTags(m_original, {{"Exif.Image.ImageDescription", QLatin1String(layout)}});
            QVERIFY(!exported().contains("Exif.Image.ImageDescription"));
        }
    }

    void tooMuchForAJpeg()
    {
        writeOriginal();
        const QString note = QStringLiteral("7 ").repeated(18'000).trimmed();
        addTags(m_original, {{"Exif.Photo.MakerNote", note}});
        QVERIFY(exported()["Exif.Photo.MakerNote"] == note);

        const QString text(25'000, u'x');
        addTags(m_original, {{"Exif.Image.ImageDescription", text},
                             {"Exif.Image.Copyright", text},
                             {"Xmp.dc.source", text.repeated(3)},
                             {"Xmp.xmp.Rating", "5"}});
        Tags tags = exported();
        QVERIFY(!tags.contains("Exif.Photo.MakerNote") && !tags.contains("Xmp.dc.source"));
        QVERIFY(tags["Exif.Image.ImageDescription"] == text && tags["Exif.Image.Copyright"] == text);
        QCOMPARE(tags["Xmp.xmp.Rating"], "5");

        addTags(m_original, {{"Exif.Image.ImageDescription", text.repeated(3)}});
        tags = exported();
        QVERIFY(!tags.contains("Exif.Image.ImageDescription") && tags["Exif.Image.Copyright"] == text);
    }

    void anUnreadableOriginalStillExports_data() { addFormats(); }
    void anUnreadableOriginalStillExports()
    {
        QCOMPARE(exported()["Exif.Image.Software"], "Calotype");
        putBytes(m_original, QByteArray("II*\0\x08\0\0\0\xff\xff", 10) + QByteArray(200, 'x'));
        QCOMPARE(errorOf([&] { exported(); }), "");
        QCOMPARE(decode(m_path)->size(), size);
    }

    void sampleRawMetadata_data() { addFormats(); }
    void sampleRawMetadata()
    {
        m_original = sampleFile("raw/nikon_d5000_bracket_mid.dng");
        if (m_original.isEmpty())
            QSKIP("No sample data");
        const Tags tags = exported();
        QCOMPARE(tags["Exif.Photo.ExposureTime"], "1/160");
        QCOMPARE(tags["Exif.Nikon3.ShutterCount"], "16200");
        QVERIFY(tags["Exif.Photo.LensModel"].contains("18-55mm"));
        QVERIFY(QFileInfo(m_path).size() < 60'000); // So it has none of the previews.
    }

private:
    static void addFormats()
    {
        QTest::addColumn<QString>("format");
        for (const Format &each : writableFormats())
            if (!each.isLinear)
                QTest::newRow(qPrintable(each.name)) << each.name;
    }

    static QString format() { return QString::fromLatin1(QTest::currentDataTag() ? QTest::currentDataTag() : "jpeg"); }

    void writeOriginal() const
    {
        writeDng(m_original, {96, 64}, [](int, int) { return Vector3{}; }, {.orientation = 6});
    }

    Tags exported(KeptMetadata kept = KeptMetadata::All) const
    {
        encode(m_pixels, m_path, {.format = format(), .metadataFrom = m_original, .metadata = kept});
        return tagsOf(m_path);
    }

    const Bitmap m_pixels = rampBitmap(size, 3, Sample::UInt8);
    QTemporaryDir m_folder;
    QString m_original;
    QString m_path;
};

QTEST_GUILESS_MAIN(EncoderTest)
#include "encoder_test.moc"
