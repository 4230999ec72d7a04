#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/sample_data.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <jpeglib.h>
#include <png.h>

#include <cmath>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(48, 32);

// A big-endian EXIF block with an orientation and, by way of the two nested directories, a DCF index.
QByteArray exifBlock(int orientation, const QByteArray &index)
{
    return QByteArray::fromHex("4d4d002a00000008 0002 0112000300000001 000" + QByteArray::number(orientation) +
                               "0000 8769000400000001 00000026 00000000"
                               "0001 a005000400000001 00000038 00000000"
                               "0001 0001000200000004" +
                               index.toHex() + "00 00000000");
}

struct JpegOptions {
    J_COLOR_SPACE stored = JCS_YCbCr;
    bool progressive = false;
    QByteArray exif{};
    QByteArray icc{};
};

void makeJpeg(const QString &path, const Bitmap &pixels, const JpegOptions &options)
{
    const std::shared_ptr<FILE> file(std::fopen(qPrintable(path), "wb"), std::fclose);
    jpeg_error_mgr errors{};
    jpeg_compress_struct codec{};
    codec.err = jpeg_std_error(&errors);
    jpeg_create_compress(&codec);
    jpeg_stdio_dest(&codec, file.get());
    codec.image_width = pixels.size().width();
    codec.image_height = pixels.size().height();
    codec.input_components = pixels.channels();
    codec.in_color_space = std::array{JCS_GRAYSCALE, JCS_UNKNOWN, JCS_RGB, JCS_CMYK}[pixels.channels() - 1];
    jpeg_set_defaults(&codec);
    jpeg_set_colorspace(&codec, options.stored);
    jpeg_set_quality(&codec, 100, TRUE);
    if (options.progressive)
        jpeg_simple_progression(&codec);
    jpeg_start_compress(&codec, TRUE);
    const QByteArray exif = QByteArray("Exif\0\0", 6) + options.exif;
    jpeg_write_marker(&codec, JPEG_APP0 + 1, reinterpret_cast<const JOCTET *>(exif.data()), exif.size());
    if (!options.icc.isEmpty())
        jpeg_write_icc_profile(&codec, reinterpret_cast<const JOCTET *>(options.icc.data()), options.icc.size());
    for (int y = 0; y < pixels.size().height(); ++y) {
        auto *row = pixels.row<JSAMPLE>(y);
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
    jpeg_destroy_compress(&codec);
}

// One row, whose bytes are given in hexadecimal.
void makePng(const QString &path, int width, int type, int depth, const QByteArray &hex,
             const std::function<void(png_structp, png_infop)> &describe)
{
    const std::shared_ptr<FILE> file(std::fopen(qPrintable(path), "wb"), std::fclose);
    png_structp codec = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(codec);
    png_init_io(codec, file.get());
    png_set_IHDR(codec, info, width, 1, depth, type, PNG_INTERLACE_ADAM7, 0, 0);
    describe(codec, info);
    png_write_info(codec, info);
    QByteArray row = QByteArray::fromHex(hex);
    auto *rows = reinterpret_cast<png_bytep>(row.data());
    png_write_image(codec, &rows);
    png_write_end(codec, nullptr);
    png_destroy_write_struct(&codec, &info);
}

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

private slots:
    void jpegKinds()
    {
        for (const JpegOptions &options :
             {JpegOptions{}, {.progressive = true}, {.stored = JCS_RGB}, {.stored = JCS_GRAYSCALE}}) {
            const Bitmap pixels = rampBitmap(size, options.stored == JCS_GRAYSCALE ? 1 : 3, Sample::UInt8);
            makeJpeg(m_path, pixels, options);
            const SourcePointer source = decode(m_path);
            VERIFY_NEAR(valuesOf(source->pixels), valuesOf(pixels), 0.04);
            QCOMPARE(source->profile.channels(), pixels.channels());
            QCOMPARE(source->profile.shaper()->curve, srgbCurve);
        }
    }

    void cmykJpeg()
    {
        for (const J_COLOR_SPACE stored : {JCS_CMYK, JCS_YCCK}) {
            makeJpeg(m_path, rampBitmap(size, 4, Sample::UInt8), {.stored = stored});
            const auto paper = [](int ink) { return ramp(20, 10, ink) * ramp(20, 10, 3); };
            VERIFY_NEAR(valuesAt(decode(m_path)->pixels, 20, 10), (Values{paper(0), paper(1), paper(2)}), 0.02);
        }
    }

    void jpegOrientationAndProfile()
    {
        const auto made = [&](const JpegOptions &options) {
            makeJpeg(m_path, rampBitmap(size, 3, Sample::UInt8), options);
            return decode(m_path);
        };
        for (int tag = 1; tag <= 8; ++tag)
            QCOMPARE(made({.exif = exifBlock(tag, "R98")})->orientation, Orientation::fromExif(tag));
        QVERIFY(made({.exif = exifBlock(1, "R98")})->profile.isSrgb());
        QCOMPARE(made({.exif = exifBlock(1, "R03")})->profile.icc(), Profile::named("adobe-rgb").icc());
        const QByteArray threeSegments = Profile::named("prophoto").icc() + QByteArray(150'000, 0);
        QCOMPARE(made({.exif = exifBlock(1, "R03"), .icc = threeSegments})->profile.icc(), threeSegments);
        QCOMPARE(errorOf([&] { made({.exif = exifBlock(6, "R03").left(30), .icc = "nonsense"}); }), "");
    }

    void pngTransparencyAndOrientation()
    {
        makePng(m_path, 2, PNG_COLOR_TYPE_PALETTE, 4, "10", [](png_structp codec, png_infop info) {
            const std::array<png_color, 2> palette{{{255, 0, 51}, {0, 102, 0}}};
            const png_byte opacity = 153;
            png_set_PLTE(codec, info, palette.data(), 2);
            png_set_tRNS(codec, info, &opacity, 1, nullptr);
            QByteArray exif = exifBlock(8, "R98");
            png_set_eXIf_1(codec, info, exif.size(), reinterpret_cast<png_bytep>(exif.data()));
        });
        const SourcePointer source = decode(m_path);
        QVERIFY(source->hasAlpha && source->profile.isSrgb());
        QCOMPARE(source->orientation, Orientation::fromExif(8));
        VERIFY_NEAR(valuesOf(source->pixels), (Values{0, 0.4, 0, 1, 1, 0, 0.2, 0.6}), 1e-9);

        makePng(m_path, 2, PNG_COLOR_TYPE_GRAY, 16, "01020304", [](png_structp codec, png_infop info) {
            const png_color_16 clear{0, 0, 0, 0, 0x0304};
            png_set_tRNS(codec, info, nullptr, 0, &clear);
        });
        VERIFY_NEAR(valuesOf(decode(m_path)->pixels), (Values{0x0102 / 65535.0, 1, 0x0304 / 65535.0, 0}), 1e-9);
    }

    void pngColourChunks()
    {
        const auto withGamma = [&](double exponent, const Primaries &primaries) {
            makePng(m_path, 1, PNG_COLOR_TYPE_RGB, 8, "660000", [&](png_structp codec, png_infop info) {
                const auto &[red, green, blue, white] = primaries;
                png_set_gAMA(codec, info, exponent);
                png_set_cHRM(codec, info, white.x, white.y, red.x, red.y, green.x, green.y, blue.x, blue.y);
            });
            return decode(m_path);
        };
        QVERIFY(withGamma(0.45455, srgbPrimaries)->profile.isSrgb());
        VERIFY_NEAR(linearSrgbAt(*withGamma(0.5, srgbPrimaries), 0, 0), (Vector3{0.16, 0, 0}), 1e-5);
        VERIFY_NEAR(linearSrgbAt(*withGamma(1, workingPrimaries), 0, 0), (Vector3{0.6642, -0.0498, -0.0073}), 1e-4);
    }

    void namesDoNotMatter()
    {
        const QString path = m_folder.filePath(QString::fromUtf8("-é 写真 📷 %1 '.JPG"));
        encode(rampBitmap(size, 4, Sample::UInt16), path, {.format = "png"});
        QCOMPARE(decode(path)->path, path);
        QVERIFY(decode(path)->hasAlpha);
    }

    void storedPathsLeadFromThePhotosRealFolder()
    {
        const QDir top(QDir(m_folder.path()).canonicalPath());
        QVERIFY(top.mkpath("deep/er") && QFile::link(top.filePath("deep/er"), top.filePath("link")));
        encode(rampBitmap(size, 3, Sample::UInt8), top.filePath("link/a.jpg"), {});
        QCOMPARE(decode(top.filePath("link/a.jpg"))->beside("../../look.cube"), top.filePath("look.cube"));
    }

    void filesThatAreNoPhotos()
    {
        const auto errorFor = [](const QString &path) { return errorOf([&] { decode(path); }); };
        const QString missing = m_folder.filePath("missing.jpg");
        QCOMPARE(errorFor(missing), missing + ": no such file");
        QCOMPARE(errorFor(m_folder.path()), m_folder.path() + ": this is a folder, not a photo");
        putBytes(m_path, {});
        QCOMPARE(errorFor(m_path), m_path + ": the file is empty");
        for (const int lines : {1, 5000}) {
            putBytes(m_path, QByteArray("Dear diary\n").repeated(lines));
            QVERIFY(errorFor(m_path).startsWith(m_path + ": not a supported kind of picture"));
        }
    }

    void cutOffFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const Bitmap pixels = rampBitmap(size, 3, Sample::UInt8);
        for (const char *format : {"jpeg", "png", "tiff"}) {
            encode(pixels, m_path, {.format = QLatin1String(format)});
            QTest::newRow(format) << bytesIn(m_path);
        }
        makeJpeg(m_path, pixels, {.progressive = true});
        QTest::newRow("progressive") << bytesIn(m_path);
        writeDng(m_path, size, [](int, int) { return Vector3{0.5, 0.5, 0.5}; });
        QTest::newRow("dng") << bytesIn(m_path);
    }

    void cutOffFiles()
    {
        QFETCH(QByteArray, bytes);
        for (qsizetype kept = bytes.size() - 3; kept >= 4; kept -= 13) {
            putBytes(m_path, bytes.left(kept));
            const QString error = errorOf([&] { decode(m_path); });
            QVERIFY2(error.startsWith(m_path + ": the file is cut off"),
                     qPrintable(QStringLiteral("%1 of %2 bytes: ").arg(kept).arg(bytes.size()) + error));
        }
    }

    void samplePhotos()
    {
        if (sampleFile("photo").isEmpty())
            QSKIP("No sample data");
        const auto sample = [](const QString &name) { return decode(sampleFile("photo/" + name)); };
        const auto matrixOf = [](const Profile &profile) { return profile.shaper()->toWorking.rows; };
        QCOMPARE(matrixOf(sample("formats/adobergb_canon_7d.jpg")->profile), matrixOf(Profile::named("adobe-rgb")));
        QCOMPARE(matrixOf(sample("formats/derived_display_p3.jpg")->profile), matrixOf(Profile::named("display-p3")));
        QCOMPARE(sample("formats/rgb16.tif")->pixels.sample(), Sample::UInt16);
        const SourcePointer logo = sample("formats/cmyk_multi_segment_icc.jpg");
        QCOMPARE(logo->profile.model(), Profile::Model::Cmyk);
        VERIFY_NEAR(linearSrgbAt(*logo, 0, 0), (Vector3{1, 1, 1}), 0.02);
        for (int tag = 1; tag <= 8; ++tag)
            QCOMPARE(sample(QStringLiteral("orientation/Landscape_%1.jpg").arg(tag))->size(), QSize(1800, 1200));
    }

    void pngSuite()
    {
        if (sampleFile("photo").isEmpty())
            QSKIP("No sample data");
        const QDir suite(sampleFile("photo/pngsuite"));
        const QStringList names = suite.entryList({"*.png"});
        QVERIFY(names.size() > 150);
        for (QString name : names) {
            SourcePointer source;
            QCOMPARE(errorOf([&] { source = decode(suite.filePath(name)); }), "");
            // An interlaced file has a plain twin.
            if (name[3] == u'i' && suite.exists(name.replace(3, 1, u'n')))
                QCOMPARE(valuesOf(source->pixels), valuesOf(decode(suite.filePath(name))->pixels));
        }
    }

private:
    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("picture");
};

QTEST_GUILESS_MAIN(DecoderTest)
#include "decoder_test.moc"
