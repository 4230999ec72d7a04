#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/metadata/xmp.h"
#include "tests/support/make_dng.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"
#include "tests/support/tags.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <exiv2/exiv2.hpp>

#include <future>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(61, 35);

} // namespace

// What an export says about itself and its original.
class MetadataTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareExiv2(); }

    void init()
    {
        m_folder = QTemporaryDir();
        m_original = m_folder.filePath(QString::fromUtf8("原本"));
        m_path = m_folder.filePath("export");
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
        QCOMPARE(tags["Exif.Photo.ComponentsConfiguration"], format() == "jpeg" ? QString("1 2 3 0") : QString());
        QCOMPARE(tags["Xmp.photoshop.City"], "Lacock");
        QCOMPARE(tags["Iptc.Application2.City"],
                 format() == "jpeg" || format() == "tiff" ? QString("Lacock") : QString());
        QVERIFY(!decode(m_path)->sensor);

        std::vector<std::future<QByteArray>> again(4);
        for (std::size_t index = 0; index < again.size(); ++index) {
            again[index] =
                std::async(std::launch::async, [this, path = m_path + QString::number(index), name = format()] {
                    encode(m_pixels, path, {.format = name, .metadataFrom = m_original, .metadata = KeptMetadata::All});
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

    void aCopyrightThatIsOnlyInExifFollowsTheAnnotations()
    {
        writeOriginal();
        addTags(m_original, {{"Exif.Image.Copyright", "Former owner"}});
        for (const QString &wanted : QStringList{"Former owner", "New owner", ""}) {
            encode(m_pixels, m_path, {.metadataFrom = m_original, .annotations = Annotations{.copyright = wanted}});
            QCOMPARE(tagsOf(m_path)["Exif.Image.Copyright"], wanted);
            QCOMPARE(bytesIn(m_path).contains("Former owner"), wanted == "Former owner");
        }
    }

    void everyFormatsOwnMetadataIsRead_data() { addFormats(); }
    void everyFormatsOwnMetadataIsRead()
    {
        writeOriginal();
        addTags(m_original, {{"Xmp.xmp.Rating", "4"}, {"Xmp.exif.DateTimeOriginal", "1987-06-05T04:03:02"}});
        exported();
        const OwnMetadata own = OwnMetadata::of(m_path);
        QCOMPARE(own.shooting.camera, "Test camera");
        QCOMPARE(own.shooting.taken.date(), QDate(1987, 6, 5));
        QCOMPARE(annotationsIn(XmpPacket(own.xmp.value(1))).rating, 4);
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

QTEST_GUILESS_MAIN(MetadataTest)
#include "metadata_test.moc"
