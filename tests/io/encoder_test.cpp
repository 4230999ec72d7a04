#include "pipeline/core/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/formats/tiff_file.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(61, 35);

} // namespace

class EncoderTest : public QObject {
    Q_OBJECT

private slots:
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
        const TiffFile file(bytesIn(m_path), "r");
        QCOMPARE(file.field<quint16>(TIFFTAG_SAMPLEFORMAT), SAMPLEFORMAT_IEEEFP);
        QCOMPARE(file.field<quint16>(TIFFTAG_PLANARCONFIG), PLANARCONFIG_CONTIG);
        QCOMPARE(file.field<quint16>(TIFFTAG_COMPRESSION), COMPRESSION_NONE);
    }

    void wrongCalls()
    {
        QCOMPARE(findFormat("JPG").name, "jpeg");
        QCOMPARE(errorOf([] { findFormat("gif"); }),
                 "unknown format 'gif'; the formats are jpeg, png, tiff, webp, avif, jxl, exr");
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

    void anExportIsWholeOrAbsent_data()
    {
        QTest::addColumn<QString>("format");
        for (const Format &each : writableFormats())
            if (!each.isLinear)
                QTest::newRow(qPrintable(each.name)) << each.name;
    }

    void anExportIsWholeOrAbsent()
    {
        QFETCH(QString, format);
        const Encoding encoding{.format = format};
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

private:
    const Bitmap m_pixels = rampBitmap(size, 3, Sample::UInt8);
    QTemporaryDir m_folder;
    QString m_original;
    QString m_path;
};

QTEST_GUILESS_MAIN(EncoderTest)
#include "encoder_test.moc"
