#include "pipeline/core/parallel.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/formats/lossless_jpeg.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"

#include <QTemporaryDir>
#include <QTest>

#include <tiffio.h>

#include <atomic>
#include <bit>

#include <jconfig.h>

using namespace calotype;
using namespace calotype::test;

namespace {

// Neither side is a whole number of tiles.
constexpr QSize rawSize(80, 150);
constexpr int tileSide = 32;

int sampleAt(int x, int y, int channel)
{
    return (x * 131 + y * 257 + channel * 4001 + x * y) % 16384;
}

// A tile as lossless JPEG (ITU-T T.81, annex H), in its plainest form: each size of a difference has a 5-bit code.
QByteArray losslessTile(QPoint corner, int channels)
{
    QByteArray bytes = QByteArray::fromHex("ffd8 ffc4 0024 00 00000000110000000000000000000000"
                                           "000102030405060708090a0b0c0d0e0f10");
    bytes += QByteArray::fromHex(channels == 1 ? "ffc3 000b 10 0020 0020 01 001100  ffda 0008 01 0000 010000"
                                               : "ffc3 0011 10 0020 0020 03 001100 011100 021100"
                                                 "ffda 000c 03 0000 0100 0200 010000");
    unsigned pending = 1; // Bits, behind a leading 1.
    const auto put = [&](int value, int bits) {
        while (bits-- > 0) {
            pending = 2 * pending + (value >> bits & 1);
            if (pending > 0xff) {
                bytes += pending == 0x1ff ? QByteArray("\xff\0", 2) : QByteArray(1, char(pending));
                pending = 1;
            }
        }
    };
    for (int index = 0; index < tileSide * tileSide * channels; ++index) {
        const auto at = [&](int x, int y) { return sampleAt(corner.x() + x, corner.y() + y, index % channels); };
        const int x = index / channels % tileSide;
        const int y = index / channels / tileSide;
        const int first = y > 0 ? at(0, y - 1) : 0x8000;
        const int difference = at(x, y) - (x > 0 ? at(x - 1, y) : first);
        const int size = int(std::bit_width(unsigned(std::abs(difference))));
        put(size, 5);
        put(difference - int(difference < 0), size % 16);
    }
    put(0, 7);
    return bytes + "\xff\xd9";
}

// With the tiles last, so that cutting it off leaves its tags whole.
void writeTiledDng(const QString &path, int channels)
{
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> file(TIFFOpen(qPrintable(path), "w"), TIFFClose);
    TIFF *tiff = file.get();
    constexpr int linearRaw = 34892;
    TIFFSetField(tiff, TIFFTAG_DNGVERSION, "\1\4\0\0");
    TIFFSetField(tiff, TIFFTAG_MAKE, "Synthetic");
    TIFFSetField(tiff, TIFFTAG_MODEL, "Tiles");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, rawSize.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, rawSize.height());
    TIFFSetField(tiff, TIFFTAG_TILEWIDTH, tileSide);
    TIFFSetField(tiff, TIFFTAG_TILELENGTH, tileSide);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 16);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, channels);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_JPEG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, channels == 1 ? PHOTOMETRIC_CFA : linearRaw);
    if (channels == 1) {
        TIFFSetField(tiff, TIFFTAG_CFAREPEATPATTERNDIM, std::array<quint16, 2>{2, 2}.data());
        TIFFSetField(tiff, TIFFTAG_CFAPATTERN, 4, "\0\1\1\2");
    }
    TIFFDeferStrileArrayWriting(tiff);
    TIFFWriteCheck(tiff, 1, "test");
    TIFFWriteDirectory(tiff);
    TIFFSetDirectory(tiff, 0);
    TIFFForceStrileArrayWriting(tiff);
    for (int y = 0; y < rawSize.height(); y += tileSide)
        for (int x = 0; x < rawSize.width(); x += tileSide) {
            QByteArray bytes = losslessTile({x, y}, channels);
            TIFFWriteRawTile(tiff, TIFFComputeTile(tiff, x, y, 0, 0), bytes.data(), bytes.size());
        }
}

} // namespace

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    static void everyIndexIsDoneOnceAndNoThreadIsShared()
    {
        std::array<std::atomic<int>, 500> calls{};
        std::array<std::atomic<int>, 500> busy{};
        std::atomic<int> clashes = 0;
        forEachInParallel(int(calls.size()), [&](int index, int thread) {
            clashes += busy.at(thread)++;
            forEachInParallel(3, [&](int, int) { ++calls.at(index); });
            --busy.at(thread);
        });
        QVERIFY(std::ranges::all_of(calls, [](int count) { return count == 3; }));
        QCOMPARE(clashes, 0);
    }

    static void anErrorReachesTheCaller()
    {
        for (const int failing : {0, 1, 99}) {
            const auto work = [=](int index, int) {
                if (index == failing)
                    throw Error("flaw");
            };
            QCOMPARE(refusal(Error::Kind::Failure, [&] { forEachInParallel(100, work); }), "flaw");
        }
    }

    // LibRaw would step in unnoticed.
    static void libjpegTakesAPlainTileIfItCan()
    {
        const Bitmap tile({tileSide, tileSide}, 1, Sample::UInt16);
        const bool isDecoded = decodePlainLosslessJpeg(losslessTile({}, 1), tile);
        QCOMPARE(isDecoded, LIBJPEG_TURBO_VERSION_NUMBER >= 3000000);
        QVERIFY(!isDecoded || tile.row<quint16>(7)[5] == sampleAt(5, 7, 0));
        QVERIFY(!decodePlainLosslessJpeg(losslessTile({}, 1).chopped(200), tile));
    }

    void eachTileOfADngLandsInItsPlace()
    {
        for (const int channels : {1, 3}) {
            const QString path = m_folder.filePath("tiled.dng");
            writeTiledDng(path, channels);
            const Bitmap pixels = decode(path)->pixels;
            QCOMPARE(pixels.size(), rawSize);
            QCOMPARE(pixels.channels(), channels);
            int worst = 0;
            for (int y = 0; y < rawSize.height(); ++y)
                for (int index = 0; index < rawSize.width() * channels; ++index)
                    worst = std::max(worst, std::abs(pixels.row<quint16>(y)[index] -
                                                     sampleAt(index / channels, y, index % channels)));
            QCOMPARE_LE(worst, channels == 1 ? 0 : 1);

            const QByteArray whole = bytesIn(path);
            for (const qsizetype lost : {qsizetype(300), whole.size() / 2}) {
                putBytes(path, whole.chopped(lost));
                QCOMPARE(errorOf([&] { decode(path); }), path + ": the file is cut off");
            }
        }
    }

    // With and without subsampled chroma, and with a last band of every kind.
    void theBandsOfAJpegJoinUp()
    {
        const QString path = m_folder.filePath("tall.jpg");
        for (const int quality : {85, 95})
            for (const int height : {128, 129, 256, 700}) {
                const Bitmap pixels({37, height}, 3, Sample::UInt8);
                for (int y = 0; y < height; ++y)
                    for (int index = 0; index < 37 * 3; ++index)
                        pixels.row<quint8>(y)[index] = quint8(y / 4 + index / 3 + 20 * (index % 3));
                encode(pixels, path, {.quality = quality});
                const Values wanted = valuesOf(pixels);
                const Values got = valuesOf(decode(path)->pixels);
                QVERIFY(
                    std::ranges::equal(got, wanted, [](double a, double b) { return std::abs(a - b) < 5.0 / 255; }));
            }
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ParallelTest)
#include "parallel_test.moc"
