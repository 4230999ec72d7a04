#include "pipeline/colour/temperature.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/preview.h"
#include "tests/support/bare_tiff.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <libraw_version.h>
#include <tiff.h>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(72, 48);

Vector3 scene(int x, int y)
{
    return {ramp(x, y, 0), ramp(x, y, 1), ramp(x, y, 2)};
}

constexpr int photosites = size.width() * size.height();

// The tags of a raw in a maker's own format, taken upright under a light that needs red times 2 and blue times 1.5.
TiffTags cameraTags(const QByteArray &make, const QByteArray &model, quint32 compression)
{
    return {{TIFFTAG_IMAGEWIDTH, TiffNumbers{size.width()}},
            {TIFFTAG_IMAGELENGTH, TiffNumbers{size.height()}},
            {TIFFTAG_BITSPERSAMPLE, TiffNumbers{14}},
            {TIFFTAG_COMPRESSION, TiffNumbers{compression}},
            {TIFFTAG_PHOTOMETRIC, TiffNumbers{PHOTOMETRIC_CFA}},
            {TIFFTAG_MAKE, make + '\0'},
            {TIFFTAG_MODEL, model + '\0'},
            {TIFFTAG_ORIENTATION, TiffNumbers{ORIENTATION_RIGHTTOP}},
            {TIFFTAG_SAMPLESPERPIXEL, TiffNumbers{1}},
            {TIFFTAG_CFAPATTERN, QByteArray::fromHex("01020001")},
            {TIFFTAG_ASSHOTNEUTRAL, TiffNumbers{3, 6, 4}}};
}

QByteArray uncompressed(const std::function<int(int x, int y)> &level)
{
    QByteArray bytes(qsizetype(2) * photosites, 0);
    for (int site = 0; site < photosites; ++site)
        qToLittleEndian(quint16(level(site % size.width(), site / size.width())), bytes.data() + qsizetype(2) * site);
    return bytes;
}

} // namespace

class RawTest : public QObject {
    Q_OBJECT

private slots:
    void bayer_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QRect>("crop");
        QTest::addColumn<QRect>("activeArea");
        for (const char *pattern : {"RGGB", "GRBG", "GBRG", "BGGR"}) {
            QTest::addRow("%s", pattern) << QByteArray(pattern) << QRect() << QRect();
            QTest::addRow("%s cropped", pattern) << QByteArray(pattern) << QRect(3, 4, 61, 40) << QRect();
            QTest::addRow("%s with margins", pattern)
                << QByteArray(pattern) << QRect(2, 5, 50, 30) << QRect(4, 2, 60, 42);
            QTest::addRow("%s with odd margins", pattern)
                << QByteArray(pattern) << QRect(2, 5, 50, 30) << QRect(5, 3, 60, 42);
        }
    }

    // The sensor's description is right if the scene comes back from every photosite.
    void bayer()
    {
        QFETCH(QByteArray, pattern);
        QFETCH(QRect, crop);
        QFETCH(QRect, activeArea);
        const SourcePointer source = made({.pattern = pattern,
                                           .black = {510, 600, 720, 450},
                                           .white = 15000,
                                           .neutral = {0.5, 1, 0.8},
                                           .activeArea = activeArea,
                                           .crop = crop});
        QVERIFY(source->sceneReferred);
        QCOMPARE(source->pixels.channels(), 1);
        QCOMPARE(source->size(), crop.isNull() ? size : crop.size());
        const Sensor &sensor = *source->sensor;
        QCOMPARE(sensor.white, 15000);
        const QPoint origin = crop.topLeft() + activeArea.topLeft();
        for (int y = 0; y < source->size().height(); ++y) {
            for (int x = 0; x < source->size().width(); ++x) {
                const int site = std::array{0, 1, 3, 2}[(x ^ sensor.red.x()) % 2 + (y ^ sensor.red.y()) % 2 * 2];
                const int colour = site == 3 ? 1 : site;
                const double level =
                    (source->pixels.row<quint16>(y)[x] - sensor.black[site]) / (15000 - sensor.black[site]);
                VERIFY_NEAR(level * sensor.asShot[colour], ramp(x + origin.x(), y + origin.y(), colour), 2e-4);
            }
        }
        VERIFY_NEAR(sensor.xyzToCamera * d65.xyz(), (Vector3{0.5, 1, 0.8}), 1e-4);
    }

    void orientations()
    {
        for (int tag = 1; tag <= 8; ++tag)
            QCOMPARE(made({.orientation = tag})->orientation, Orientation::fromExif(tag));
    }

    void twoMatricesAreMixedByTheLight()
    {
        const Matrix3 cool = rgbToXyz(workingPrimaries).inverted();
        const Matrix3 warm = Matrix3::diagonal({1.2, 1, 0.7}) * cool;
        for (const auto &[kelvin, warmth] : {std::pair{2400.0, 1.0}, {3969.1, 0.5}, {9000.0, 0.0}}) {
            const Matrix3 mixed = Matrix3::diagonal({1 + 0.2 * warmth, 1, 1 - 0.3 * warmth}) * cool;
            const Vector3 neutral = mixed * Temperature{kelvin, 0}.chromaticity().xyz();
            const SourcePointer source = made({.neutral = neutral, .calibrations = {{17, warm}, {21, cool}}});
            VERIFY_NEAR(source->sensor->xyzToCamera.rows, mixed.rows, 1e-3);
        }
    }

    void aWhiteBalanceMayBeGivenAsAChromaticity()
    {
        const Matrix3 cool = rgbToXyz(workingPrimaries).inverted();
        const Matrix3 warm = Matrix3::diagonal({1.2, 1, 0.7}) * cool;
        const Chromaticity lamp = Temperature{2800, 4}.chromaticity();
        const Vector3 neutral = warm * lamp.xyz();
        const Vector3 gains{neutral[1] / neutral[0], 1, neutral[1] / neutral[2]};
        for (const auto &calibrations : {std::vector<DngCalibration>{{17, warm}}, {{17, warm}, {21, cool}}}) {
            const SourcePointer source = made({.asShotWhite = lamp, .calibrations = calibrations});
            VERIFY_NEAR(source->sensor->asShot, gains, 1e-3);
            VERIFY_NEAR(source->sensor->xyzToCamera.rows, warm.rows, 1e-3);
            QCOMPARE(readRawHeader(m_path).asShot, source->sensor->asShot);
        }
    }

    void withNoWhiteBalanceDaylightIsTaken()
    {
        const Matrix3 camera = Matrix3::diagonal({0.5, 1, 0.8}) * rgbToXyz(srgbPrimaries).inverted();
        VERIFY_NEAR(made({.neutral = {0, 0, 0}, .calibrations = {{21, camera}}})->sensor->asShot, (Vector3{2, 1, 1.25}),
                    1e-3);
    }

    void otherLayouts_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::newRow("another 6 x 6 mosaic") << QByteArray("RGBRGBGBRGBRBRGBRGRGBRGBGBRGBRBRGBRG");
        QTest::newRow("linear") << QByteArray("RGB");
        QTest::newRow("monochrome") << QByteArray("M");
    }

    void otherLayouts()
    {
        QFETCH(QByteArray, pattern);
        constexpr int side = 60;
        const double tolerance = pattern.size() > 3 ? 0.015 : 2e-4;
        const bool grey = pattern == "M";
        const Vector3 neutral = grey ? Vector3{1, 1, 1} : Vector3{0.5, 1, 0.8};
        writeDng(m_path, {side + 12, side + 6}, scene,
                 {.pattern = pattern,
                  .black = {256, 256, 256, 256},
                  .white = 16000,
                  .neutral = neutral,
                  .orientation = 6,
                  .crop = {5, 2, side, side}});
        const SourcePointer source = decode(m_path);
        QCOMPARE(source->pixels.size(), QSize(side, side));
        QCOMPARE(source->orientation, Orientation::fromExif(6));
        QCOMPARE(source->sensor->black, (std::array<float, 4>{}));
        QCOMPARE(source->sensor->white, 65535);
        VERIFY_NEAR(Matrix3::diagonal(source->sensor->asShot) * neutral, (Vector3{1, 1, 1}), 1e-4);
        for (int at = 10; at < side - 10; at += 7) {
            const Vector3 light = scene(at + 5, at + 2);
            const Vector3 expected = grey ? Vector3{light[1], light[1], light[1]} : Matrix3::diagonal(neutral) * light;
            VERIFY_NEAR(valuesAt(source->pixels, at, at), expected, tolerance);
        }
    }

    void aMakersOwnFormat()
    {
        const auto level = [](int x, int y) { return x + 100 * y; };
        putBytes(m_path, bareTiff(cameraTags("NIKON CORPORATION", "NIKON D850", 1), uncompressed(level)));
        const SourcePointer source = decode(m_path);
        QCOMPARE(source->size(), size.transposed());
        QCOMPARE(source->pixels.row<quint16>(0)[0], 0);
        QCOMPARE(source->pixels.row<quint16>(47)[71], level(71, 47));
        const Sensor &sensor = *source->sensor;
        QCOMPARE(sensor.red, QPoint(0, 1));
        QVERIFY(sensor.white > 15000 && sensor.white < 16383);
        VERIFY_NEAR(sensor.asShot, (Vector3{2, 1, 1.5}), 1e-5);
        VERIFY_NEAR(sensor.xyzToCamera.rows[0], (Vector3{1.0405, -0.3755, -0.1270}), 1e-5); // From LibRaw's table.
    }

    void deadPhotositesAreFilledIn()
    {
        const auto level = [](int x, int y) { return 500 + x + 10 * y + 1000 * ((x + y) % 2); };
        const auto withDead = [&](int x, int y) { return x == y ? 0 : level(x, y); };
        putBytes(m_path, bareTiff(cameraTags("Panasonic", "DMC-GH4", 1), uncompressed(withDead)));
        const Bitmap mosaic = decode(m_path)->pixels;
        QCOMPARE(mosaic.row<quint16>(0)[0], (level(2, 0) + level(0, 2)) / 2);
        for (int x = 0; x < mosaic.size().width(); ++x)
            QCOMPARE(mosaic.row<quint16>(21)[x], level(x, 21));
    }

    // Nikon's small raw holds luminance and chroma, for two pixels in six bytes. These are a light grey.
    void aBalancedRawIsNotBalancedAgainOrClipped()
    {
        const QByteArray grey = QByteArray::fromHex("000770 000880").repeated(photosites / 2);
        putBytes(m_path, bareTiff(cameraTags("NIKON CORPORATION", "NIKON D850", 34713), grey));
        const SourcePointer source = decode(m_path);

        VERIFY_NEAR(valuesAt(source->pixels, 20, 20), Values(3, 0.693), 0.005); // By LibRaw's curve for these files.
        QCOMPARE(source->sensor->asShot, (Vector3{1, 1, 1}));
        VERIFY_NEAR(source->sensor->xyzToCamera.rows[0][0], 2 * 1.0405, 1e-4);
    }

    void compressionsThatAreNotUnderstoodAreRefused()
    {
        const auto errorFor = [this](const TiffTags &tags, const QByteArray &start) {
            putBytes(m_path, bareTiff(tags, start + QByteArray(qsizetype(4) * photosites, 'x')));
            return errorOf([&] { decode(m_path); });
        };
        const QString nikon = errorFor(cameraTags("NIKON CORPORATION", "NIKON Z 9", 34713), "\xff\x10\xff\x50");
        QVERIFY2(nikon.startsWith(m_path + ": Nikon's High Efficiency compression is not supported"),
                 qPrintable(nikon));
        QVERIFY(nikon.contains("DNG Converter"));
#if !LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21) // Which reads it.
        const QString sony = errorFor(cameraTags("SONY", "ILCE-1", 7), {});
        QVERIFY(sony.startsWith(m_path + ": Sony's lossless compression is not supported"));
        QVERIFY(sony.contains("micromamba"));
#endif
    }

    // Samples of more than the 14 bits that the file states are what LibRaw counts as errors.
    void aDecodersErrorsAreANotice()
    {
        const TiffTags tags = cameraTags("PENTAX", "K-5", 1);
        putBytes(m_path, bareTiff(tags, uncompressed([](int, int) { return 900; })));
        QCOMPARE(decode(m_path)->notices, QStringList());
        putBytes(m_path, bareTiff(tags, uncompressed([](int x, int y) { return x == 9 && y < 3 ? 60000 : 900; })));
        QVERIFY(decode(m_path)->notices.join(' ').contains("3 error"));
    }

    void aCameraThatLibRawDoesNotKnowIsNamedIfItFails()
    {
        const TiffTags tags = cameraTags("PENTAX", "Y-77", 1);
        putBytes(m_path, bareTiff(tags, uncompressed([](int, int) { return 900; })));
        QCOMPARE(decode(m_path)->size(), size.transposed());
        putBytes(m_path, bareTiff(tags, uncompressed([](int, int) { return 60000; })));
        const QString error = errorOf([&] { decode(m_path); });
        QVERIFY2(error.startsWith(m_path + ": the Pentax Y-77 is not supported by LibRaw"), qPrintable(error));
    }

    void formatsThatAreNotReadAreNamed()
    {
        for (const auto &[start, name] : {std::pair("FOVb", "Sigma X3F"), {"8BPS", "Photoshop"}, {"GIF89a", "GIF"}}) {
            putBytes(m_path, QByteArray(start).leftJustified(999, 0));
            QVERIFY(errorOf([&] { decode(m_path); }).contains(QString::fromUtf8(name) + " format is not supported"));
        }
    }

    void anX3fStillHasItsPreview()
    {
        encode(rampBitmap({60, 40}, 3, Sample::UInt8), m_folder.filePath("preview.jpg"), {});
        const QByteArray image = QByteArray("SECi").leftJustified(28, 0) + bytesIn(m_folder.filePath("preview.jpg"));
        const auto number = [](qsizetype value) {
            QByteArray bytes(4, 0);
            qToLittleEndian(quint32(value), bytes.data());
            return bytes;
        };
        const QByteArray whole = "FOVb" + image + "SECd" + number(0x20000) + number(2) + number(4) +
                                 number(image.size()) + "IMA2" + number(0) + number(4) + "PROP" +
                                 number(4 + image.size());
        putBytes(m_path, whole);
        QCOMPARE(decodePreview(m_path, 60).value().size(), QSize(60, 40));
        putBytes(m_path, whole.chopped(9));
        QVERIFY(!decodePreview(m_path, 60));
    }

    void sampleRaws()
    {
        if (sampleFile("raw").isEmpty())
            QSKIP("No sample data");
        const SourcePointer nikon = decode(sampleFile("raw/nikon_d5000_bracket_mid.dng"));
        QCOMPARE(nikon->size(), QSize(4294, 2852));
        QCOMPARE(nikon->sensor->red, QPoint(0, 1));
        QCOMPARE(nikon->sensor->white, 3840);
        VERIFY_NEAR(nikon->sensor->asShot, (Vector3{1 / 0.576577, 1, 1 / 0.717087}), 1e-5);
        VERIFY_NEAR(nikon->sensor->xyzToCamera.rows[0], (Vector3{0.7309, -0.1403, -0.0519}), 1e-6);

        const SourcePointer canon = decode(sampleFile("raw/canon_550d_colorchart.dng"));
        QCOMPARE(canon->size(), QSize(1734, 1156));
        QCOMPARE(canon->sensor->black, (std::array<float, 4>{2056, 2056, 2056, 2056}));
    }

    // Unlike the made ones, these have their directories before their pixels.
    void cutOffSampleRaws()
    {
        if (sampleFile("raw").isEmpty())
            QSKIP("No sample data");
        for (const char *name : {"nikon_d5000_bracket_over.dng", "canon_550d_colorchart.dng"}) {
            const QByteArray bytes = bytesIn(sampleFile("raw/") + QLatin1String(name));
            for (const qsizetype kept : {qsizetype(300), qsizetype(300'000), qsizetype(516'052), qsizetype(524'520),
                                         bytes.size() / 2, bytes.size() - 100}) {
                putBytes(m_path, bytes.left(kept));
                const QString error = errorOf([&] { decode(m_path); });
                QVERIFY2(error.startsWith(m_path + ": the file is cut off"), qPrintable(QString::number(kept) + error));
            }
        }
    }

private:
    SourcePointer made(const DngOptions &options)
    {
        writeDng(m_path, size, scene, options);
        return decode(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("photo.dng");
};

QTEST_GUILESS_MAIN(RawTest)
#include "raw_test.moc"
