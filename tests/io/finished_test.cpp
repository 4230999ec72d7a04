// What finished pictures say beside their pixels, and how their damage shows.

#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/heif.h"
#include "pipeline/io/hidden_pixels.h"
#include "pipeline/io/resolution.h"
#include "tests/support/bare_tiff.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <tiffio.h>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(200, 120);

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

// After the header.
QByteArray withChunk(QByteArray png, const QByteArray &name, const QByteArray &data)
{
    quint32 check = ~0U;
    for (const char byte : name + data) {
        check ^= quint8(byte);
        for (int bit = 0; bit < 8; ++bit)
            check = (check >> 1) ^ (check % 2 * 0xedb88320);
    }
    return png.insert(33, bigEndian(data.size()) + name + data + bigEndian(~check));
}

Bitmap pictureOf(const Scene &scene, Sample sample = Sample::UInt8)
{
    Bitmap pixels(size, 3, sample);
    int index = 0;
    pixels.forEachPixel([&]<typename Value>(Value *pixel) {
        for (const double value : scene(index % size.width(), index / size.width()))
            *pixel++ = Value(std::lround(value * fullScale<Value>));
        ++index;
    });
    return pixels;
}

// In bands, which any compression shortens.
Vector3 texture(int x, int y)
{
    return {0.1 + 0.8 * noise(x / 4, y), 0.1 + 0.8 * noise(x / 4, y, 1), 0.5};
}

Vector3 blackBelow(int x, int y)
{
    return y < 30 + x / 20 ? texture(x, y) : Vector3{};
}

QByteArray zeroedFrom(QByteArray bytes, qsizetype first)
{
    std::fill(bytes.begin() + first, bytes.end(), 0);
    return bytes;
}

// With its directory first, so that this outlasts an interrupted copy.
QByteArray tiffOf(const QByteArray &strip, int compression)
{
    constexpr quint32 start = 512;
    const QByteArray header = bareTiff({{TIFFTAG_STRIPOFFSETS, TiffNumbers{start}},
                                        {TIFFTAG_STRIPBYTECOUNTS, TiffNumbers{quint32(strip.size())}},
                                        {TIFFTAG_IMAGEWIDTH, TiffNumbers{quint32(size.width())}},
                                        {TIFFTAG_IMAGELENGTH, TiffNumbers{quint32(size.height())}},
                                        {TIFFTAG_BITSPERSAMPLE, TiffNumbers{8}},
                                        {TIFFTAG_COMPRESSION, TiffNumbers{quint32(compression)}},
                                        {TIFFTAG_PHOTOMETRIC, TiffNumbers{PHOTOMETRIC_RGB}},
                                        {TIFFTAG_SAMPLESPERPIXEL, TiffNumbers{3}}},
                                       {});
    return header.leftJustified(start, 0) + strip;
}

} // namespace

class FinishedTest : public QObject {
    Q_OBJECT

private slots:
    void pngCodePoints()
    {
        // The file has a profile too.
        const auto made = [&](const Vector3 &colour, const char *codes) {
            encode(pictureOf([&](int, int) { return colour; }, Sample::UInt16), m_path,
                   {.format = "png", .profile = Profile::named("linear-srgb")});
            putBytes(m_path, withChunk(bytesIn(m_path), "cICP", QByteArray::fromHex(codes)));
            return linearSrgbAt(*decode(m_path), 9, 9);
        };
        VERIFY_NEAR(made({0.7518, 0.7518, 0.7518}, "09 10 00 01")[1], 1000.0 / 203, 0.01);
        QVERIFY(decode(m_path)->sceneReferred);
        VERIFY_NEAR(made({0.75, 0.75, 0.75}, "09 12 00 01")[1], 1, 1e-3);
        VERIFY_NEAR(made({1, 0, 0}, "0c 0d 00 01"), (Vector3{1.2249, -0.0421, -0.0196}), 1e-3);
        QVERIFY(!decode(m_path)->sceneReferred);
        VERIFY_NEAR(made({0.5, 0.5, 0.5}, "01 04 00 01")[1], std::pow(0.5, 2.2), 1e-3);
        VERIFY_NEAR(made({16.0 / 256, 125.5 / 256, 235.0 / 256}, "01 08 00 00"), (Vector3{0, 0.5, 1}), 1e-3);
        // Codes that say nothing leave it to the profile.
        VERIFY_NEAR(made({0.5, 0.5, 0.5}, "02 02 00 01")[1], 0.5, 1e-3);
    }

    void logLuvKeepsItsRange()
    {
        for (const auto &[photometric, compression] : {std::pair(PHOTOMETRIC_LOGLUV, COMPRESSION_SGILOG),
                                                       {PHOTOMETRIC_LOGLUV, COMPRESSION_SGILOG24},
                                                       {PHOTOMETRIC_LOGL, COMPRESSION_SGILOG}}) {
            const int channels = photometric == PHOTOMETRIC_LOGL ? 1 : 3;
            TIFF *tiff = startTiff({8, 1}, channels, photometric, compression);
            TIFFSetField(tiff, TIFFTAG_SGILOGDATAFMT, SGILOGDATAFMT_FLOAT);
            std::vector<float> greys;
            for (int x = 0; x < 8; ++x)
                greys.insert(greys.end(), channels, std::ldexp(1.0F, x - 4));
            TIFFWriteEncodedStrip(tiff, 0, greys.data(), tmsize_t(greys.size() * sizeof(float)));
            TIFFClose(tiff);
            const SourcePointer source = decode(m_path);
            QVERIFY(source->sceneReferred);
            for (int x = 0; x < 8; ++x) {
                const double grey = std::ldexp(1, x - 4);
                const double tolerance = compression == COMPRESSION_SGILOG ? 0.015 : 0.05;
                VERIFY_NEAR(linearSrgbAt(*source, x, 0), (Vector3{grey, grey, grey}), tolerance * grey);
            }
        }
    }

    // Since iOS 18, a gain map belongs to both the picture and its tone-mapped version.
    void heifWithASharedAuxiliaryPicture()
    {
        encode(rampBitmap(size, 4, Sample::UInt8), m_path, {.format = "avif"});
        QByteArray bytes = bytesIn(m_path);
        // The alpha gets a second owner. The EXIF's reference makes room for it, so that nothing else moves.
        const qsizetype references = bytes.indexOf("iref") - 4;
        QCOMPARE(bytes.mid(references, 4), bigEndian(40));
        const QByteArray alpha = bytes.mid(bytes.indexOf("auxl") + 4, 2);
        const QByteArray picture = bytes.mid(bytes.indexOf("auxl") + 8, 2);
        const QByteArray exif = bytes.mid(bytes.indexOf("cdsc") + 4, 2);
        const QByteArray shared = bigEndian(28) + "iref" + bigEndian(0) + bigEndian(16) + "auxl" + alpha +
                                  QByteArray::fromHex("0002") + picture + exif + bigEndian(12) + "free" + bigEndian(0);
        putBytes(m_path, bytes.replace(references, 40, shared));
        const QString error = errorOf([&] { QCOMPARE(decode(m_path)->size(), size); });
        const bool isRefused =
            !LIBHEIF_HAVE_VERSION(1, 19, 0) && error.contains("micromamba") && !error.contains("damaged");
        QVERIFY2(error.isEmpty() || isRefused, qPrintable(error));
    }

    void interruptedTiffs_data()
    {
        QTest::addColumn<int>("compression");
        QTest::newRow("deflate") << COMPRESSION_ADOBE_DEFLATE;
        QTest::newRow("LZW") << COMPRESSION_LZW;
        QTest::newRow("PackBits") << COMPRESSION_PACKBITS;
        QTest::newRow("JPEG") << COMPRESSION_JPEG;
        QTest::newRow("Zstandard") << COMPRESSION_ZSTD;
        QTest::newRow("LZMA") << COMPRESSION_LZMA;
        QTest::newRow("none") << COMPRESSION_NONE;
    }

    void interruptedTiffs()
    {
        QFETCH(const int, compression);
        if (!TIFFIsCODECConfigured(compression))
            QSKIP("This libtiff lacks the compression");
        const QByteArray bytes = tiffOf(stripOf(texture, compression), compression);
        for (const int percent : {30, 60, 90}) {
            putBytes(m_path, zeroedFrom(bytes, bytes.size() * percent / 100 / 512 * 512));
            QVERIFY2(errorOf([&] { decode(m_path); }).contains("the file is"), qPrintable(QString::number(percent)));
        }
        // Black is no damage, and nor is padding.
        for (const QByteArray &strip :
             {stripOf(blackBelow, compression), stripOf(texture, compression) + QByteArray(600, 0)}) {
            putBytes(m_path, tiffOf(strip, compression));
            QCOMPARE(decode(m_path)->notices, QStringList());
        }
    }

    void aThinBlackBorderIsNoDamage()
    {
        const Scene framed = [](int x, int y) { return x < size.width() - 2 && y < 100 ? texture(x, y) : Vector3{}; };
        putBytes(m_path, tiffOf(stripOf(framed, COMPRESSION_NONE), COMPRESSION_NONE));
        QCOMPARE(decode(m_path)->notices, QStringList());
    }

    // A ramp, in which each pixel is one zero bit: its neighbour's green, plus one.
    void aLosslessWebpMayEndInZeros()
    {
        const QByteArray start =
            QByteArray::fromHex("52494646da0b0000574542505650384ccd0b00002fc7c01d00b90614a0000528001e2050800214a0");
        putBytes(m_path, start.leftJustified(3042, 0));
        QCOMPARE(decode(m_path)->size(), size);
    }

    void interruptedCopies_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"jpeg", "png", "tiff", "webp", "avif"})
            QTest::newRow(format) << QString::fromLatin1(format);
    }

    void interruptedCopies()
    {
        QFETCH(const QString, format);
        const Encoding encoding{.format = format, .metadata = KeptMetadata::None};
        encode(pictureOf(texture), m_path, encoding);
        const QByteArray bytes = format == "jpeg" ? camerasJpeg() : bytesIn(m_path);
        for (const int percent : {40, 70, 90}) {
            putBytes(m_path, zeroedFrom(bytes, bytes.size() * percent / 100));
            QVERIFY2(errorOf([&] { decode(m_path); }).contains("the file is"), qPrintable(QString::number(percent)));
        }
        putBytes(m_path, bytes + QByteArray(2000, 0));
        QCOMPARE(decode(m_path)->size(), size);
        encode(pictureOf(blackBelow), m_path, encoding);
        QCOMPARE(decode(m_path)->size(), size);
    }

    void hiddenPixelsContinueTheVisibleOnes()
    {
        const Bitmap pixels(size, 4, Sample::UInt8);
        int index = 0;
        pixels.forEachPixel([&]<typename Value>(Value *pixel) {
            const int x = index++ % size.width();
            const std::array<int, 4> shown{x < 100 ? 200 : 40, 100, 50, 255};
            std::ranges::copy(x < 31 || x > 170 ? std::array{0, 255, 0, 0} : shown, pixel);
        });
        encode(pixels, m_path, {.format = "png"});
        const SourcePointer source = withHiddenFilled(decode(m_path));
        VERIFY_NEAR(valuesAt(source->pixels, 27, 60), (Values{200 / 255.0, 100 / 255.0, 50 / 255.0, 0}), 0.01);
        VERIFY_NEAR(valuesAt(source->pixels, 174, 60), (Values{40 / 255.0, 100 / 255.0, 50 / 255.0, 0}), 0.01);
        QCOMPARE(valuesAt(source->pixels, 31, 60), valuesAt(pixels, 31, 60));
    }

    void aScanKeepsItsSize()
    {
        const QString copy = m_folder.filePath("copy");
        Exporter exporter(sharedEngine());
        for (const Format &format : writableFormats()) {
            ExportOptions options{.format = format.name, .sample = format.depths.front().sample};
            exporter.save(scanned({600, 600}), {}, copy, options);
            QCOMPARE(resolutionOf(*decode(copy)).value_or(QSizeF()), QSizeF(600, 600));
            options.longEdge = 50;
            exporter.save(decode(copy), {}, m_path, options);
            QCOMPARE(resolutionOf(*decode(m_path)).value_or(QSizeF()), QSizeF(150, 150));
        }
        for (const char *format : {"jpeg", "png", "tiff"}) {
            const SourcePointer scan = scanned({1200, 600});
            exporter.save(scan, editOf(*scan, {"crop.turns=1"}), copy,
                          {.format = QLatin1String(format), .metadata = KeptMetadata::None});
            QCOMPARE(resolutionOf(*decode(copy)).value_or(QSizeF()), QSizeF(600, 1200));
        }
    }

    void defaultResolutionsMeanNothing()
    {
        QVERIFY(!resolutionOf(*scanned({72, 72})));
        QVERIFY(!resolutionOf(*scanned({1, 1})));
        QVERIFY(resolutionOf(*scanned({300, 300})));
        // EXIF with a resolution of 300 and an exposure time.
        encode(pictureOf(texture), m_path, {.metadata = KeptMetadata::None});
        const QByteArray exif =
            QByteArray::fromHex("ffe1 003c 457869660000 4d4d002a00000008 0001 87690004000000010000001a"
                                "00000000 0001 829a0005000000010000002c 00000000 000000010000003c");
        QVERIFY(resolutionOf(*decode(m_path)));
        putBytes(m_path, bytesIn(m_path).insert(20, exif));
        QVERIFY(!resolutionOf(*decode(m_path)));
    }

private:
    TIFF *startTiff(QSize pixels, int channels, int photometric, int compression) const
    {
        TIFF *tiff = TIFFOpen(qPrintable(m_path), "w");
        TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, pixels.width());
        TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, pixels.height());
        TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
        TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, channels);
        TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
        TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, photometric);
        TIFFSetField(tiff, TIFFTAG_COMPRESSION, compression);
        return tiff;
    }

    static void writeStrip(TIFF *tiff, const Scene &scene)
    {
        const Bitmap pixels = pictureOf(scene);
        TIFFWriteEncodedStrip(tiff, 0, pixels.row(0), tmsize_t(pixels.rowBytes() * size.height()));
    }

    QByteArray stripOf(const Scene &scene, int compression) const
    {
        TIFF *tiff = startTiff(size, 3, PHOTOMETRIC_RGB, compression);
        if (compression == COMPRESSION_JPEG)
            TIFFSetField(tiff, TIFFTAG_JPEGTABLESMODE, 0);
        writeStrip(tiff, scene);
        const auto start = qsizetype(TIFFGetStrileOffset(tiff, 0));
        const auto length = qsizetype(TIFFGetStrileByteCount(tiff, 0));
        TIFFClose(tiff);
        return bytesIn(m_path).mid(start, length);
    }

    // With no restart markers, whose loss libjpeg would notice.
    QByteArray camerasJpeg() const { return stripOf(texture, COMPRESSION_JPEG); }

    SourcePointer scanned(QSizeF resolution) const
    {
        TIFF *tiff = startTiff(size, 3, PHOTOMETRIC_RGB, COMPRESSION_NONE);
        TIFFSetField(tiff, TIFFTAG_MAKE, "EPSON");
        TIFFSetField(tiff, TIFFTAG_XRESOLUTION, resolution.width());
        TIFFSetField(tiff, TIFFTAG_YRESOLUTION, resolution.height());
        writeStrip(tiff, texture);
        TIFFClose(tiff);
        return decode(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("picture");
};

QTEST_GUILESS_MAIN(FinishedTest)
#include "finished_test.moc"
