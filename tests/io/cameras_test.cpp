#include "pipeline/io/decoder.h"
#include "pipeline/io/source.h"
#include "tests/support/bare_tiff.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <libraw_version.h>
#include <tiff.h>

using namespace calotype;
using namespace calotype::test;

namespace {

using Levels = std::function<int(int x, int y)>;

constexpr QSize size(768, 120); // Fujifilm's compression takes nothing narrower.
constexpr std::string_view xTrans = "110112112110201021112110110112021201";

template <typename Number>
QByteArray packed(QSysInfo::Endian order, std::initializer_list<qint64> numbers)
{
    QByteArray bytes;
    for (const qint64 number : numbers) {
        const Number stored =
            order == QSysInfo::BigEndian ? qToBigEndian(Number(number)) : qToLittleEndian(Number(number));
        bytes.append(reinterpret_cast<const char *>(&stored), sizeof stored);
    }
    return bytes;
}

QByteArray samplesOf(const Levels &level)
{
    QByteArray bytes;
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            bytes += packed<quint16>(QSysInfo::LittleEndian, {level(x, y)});
    return bytes;
}

// An X-Trans RAF: a header, the EXIF of its preview, Fujifilm's own directory, and a TIFF whose strip comes last.
QByteArray rafOf(const QRect &picture, const QByteArray &strip)
{
    const auto words = [](std::initializer_list<qint64> numbers) {
        return packed<quint16>(QSysInfo::BigEndian, numbers);
    };
    const QByteArray preview =
        QByteArray(12, 0) +
        bareTiff({{TIFFTAG_MAKE, QByteArray("FUJIFILM") + '\0'}, {TIFFTAG_MODEL, QByteArray("X-T2") + '\0'}}, {});
    QByteArray directory = words({0, 6});
    directory += words({0x100, 4, size.height(), size.width()});
    directory += words({0x110, 4, picture.y(), picture.x()});
    directory += words({0x111, 4, picture.height(), picture.width()});
    directory += words({0x130, 2, 0x0c0c});
    directory += words({0x2ff0, 8, 300, 600, 300, 450});
    directory += words({0x131, 36});
    for (int site = 35; site >= 0; --site)
        directory += char(xTrans[site] - '0');

    constexpr quint32 stripOffset = 512;
    const QByteArray tiff = bareTiff({{TIFFTAG_IMAGEWIDTH, TiffNumbers{size.width()}},
                                      {TIFFTAG_IMAGELENGTH, TiffNumbers{size.height()}},
                                      {TIFFTAG_BITSPERSAMPLE, TiffNumbers{14}},
                                      {TIFFTAG_STRIPOFFSETS, TiffNumbers{stripOffset}},
                                      {TIFFTAG_STRIPBYTECOUNTS, TiffNumbers{quint32(strip.size())}},
                                      {0xf00a, TiffNumbers(36, 1024)}},
                                     {})
                                .leftJustified(stripOffset, 0);
    constexpr int headerBytes = 148;
    const qint64 directoryOffset = headerBytes + preview.size();
    const QByteArray header =
        QByteArray("FUJIFILMCCD-RAW 0201FF000000X-T2").leftJustified(84, 0) +
        packed<quint32>(QSysInfo::BigEndian, {headerBytes, preview.size(), directoryOffset, directory.size(),
                                              directoryOffset + directory.size()});
    return header.leftJustified(headerBytes, 0) + preview + directory + tiff + strip;
}

// The header of Fujifilm's compression and the size of its one block, which holds nonsense.
QByteArray compressedStrip(bool isLossless)
{
    constexpr int blockBytes = 60'000;
    return QByteArray("IS") + char(isLossless) + QByteArray::fromHex("100e 0078 0300 0300 0300 01 0014") +
           packed<quint32>(QSysInfo::BigEndian, {blockBytes, 0, 0, 0}) + QByteArray(blockBytes, 'x');
}

// From a Canon that LibRaw does not know, whose maker note says only where the picture is, and which part of it was
// chosen in the camera.
QByteArray canonRawOf(const QRect &picture, const QByteArray &samples, const QRect &chosen)
{
    const auto words = [](std::initializer_list<qint64> numbers) {
        return packed<quint16>(QSysInfo::LittleEndian, numbers);
    };
    const auto entryOf = [&](int tag, int type, qint64 count, qint64 offset) {
        return words({tag, type}) + packed<quint32>(QSysInfo::LittleEndian, {count, offset});
    };
    const QByteArray end = words({0, 0});
    constexpr int stripOffset = 8;
    constexpr int exifBytes = 18;
    constexpr int noteDirectoryBytes = 30;
    const qint64 exifOffset = stripOffset + samples.size();
    const QByteArray sensor = words({34, size.width(), size.height(), 1, 1, picture.left(), picture.top(),
                                     picture.right(), picture.bottom(), 0, 0, 0, 0});
    const QByteArray aspect =
        packed<quint32>(QSysInfo::LittleEndian, {0, chosen.width(), chosen.height(), chosen.x(), chosen.y()});
    const qint64 aspectOffset = exifOffset + exifBytes + noteDirectoryBytes;
    const QByteArray note = words({2}) + entryOf(0x9a, TIFF_LONG, 5, aspectOffset) +
                            entryOf(0xe0, TIFF_SHORT, 13, aspectOffset + aspect.size()) + end + aspect + sensor;
    const QByteArray exif =
        words({1}) + entryOf(EXIFTAG_MAKERNOTE, TIFF_UNDEFINED, note.size(), exifOffset + exifBytes) + end;
    return bareTiff({{TIFFTAG_IMAGEWIDTH, TiffNumbers{size.width()}},
                     {TIFFTAG_IMAGELENGTH, TiffNumbers{size.height()}},
                     {TIFFTAG_BITSPERSAMPLE, TiffNumbers{14}},
                     {TIFFTAG_COMPRESSION, TiffNumbers{COMPRESSION_NONE}},
                     {TIFFTAG_PHOTOMETRIC, TiffNumbers{PHOTOMETRIC_CFA}},
                     {TIFFTAG_MAKE, QByteArray("Canon") + '\0'},
                     {TIFFTAG_MODEL, QByteArray("Canon EOS R999") + '\0'},
                     {TIFFTAG_SAMPLESPERPIXEL, TiffNumbers{1}},
                     {TIFFTAG_STRIPBYTECOUNTS, TiffNumbers{quint32(samples.size())}},
                     {TIFFTAG_EXIFIFD, TiffNumbers{quint32(exifOffset)}}},
                    samples + exif + note);
}

} // namespace

// Raws in the containers of Fujifilm and Canon.
class CamerasTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureIsWhereItsMakerSays()
    {
        const auto colourOf = [](int x, int y) { return xTrans[y % 6 * 6 + x % 6] - '0'; };
        const auto level = [&](int x, int y) { return 2000 * (1 + colourOf(x, y)) + x + y; };
        const QRect picture(7, 5, 750, 110);
        const SourcePointer source = opened(rafOf(picture, samplesOf(level)));
        QCOMPARE(source->size(), picture.size());
        const Sensor &sensor = *source->sensor;
        QCOMPARE(sensor.black, (std::array<float, 4>{1024, 1024, 1024, 1024}));
        VERIFY_NEAR(sensor.asShot, (Vector3{2, 1, 1.5}), 1e-5);
        for (int y = 0; y < 6; ++y) {
            for (int x = 0; x < 6; ++x) {
                QCOMPARE(source->pixels.row<quint16>(y)[x], level(picture.x() + x, picture.y() + y));
                QCOMPARE(colourAt(sensor, {x, y}), colourOf(picture.x() + x, picture.y() + y));
            }
        }
    }

    void theCamerasAspectRatioCutsNothingOff()
    {
        const QRect picture(64, 4, 700, 114);
        const QByteArray square = canonRawOf(picture, samplesOf([](int, int) { return 2000; }), {292, 0, 114, 114});
        QCOMPARE(opened(square)->size(), picture.size());
#if !LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21) // Later ones show no more of a RAF than it states.
        QCOMPARE(opened(rafOf({6, 12, 750, 96}, samplesOf([](int, int) { return 2000; })))->size(), size);
#endif
    }

    void aDamagedOrCutOffCompressedRafIsRefused()
    {
        const QByteArray whole = rafOf({{}, size}, compressedStrip(true));
        for (const QByteArray &bytes : {whole, whole.chopped(55'000).leftJustified(whole.size(), 0)})
            QVERIFY(errorOf([&] { opened(bytes); }).startsWith(m_path + ": the file is damaged"));
        QCOMPARE(errorOf([&] { opened(whole.chopped(55'000)); }), m_path + ": the file is cut off");
        QCOMPARE(errorOf([&] { opened(whole.chopped(1)); }), m_path + ": the file is cut off");
    }

    void aLossyRafIsNotCalledCutOff()
    {
#if LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
        QSKIP("This LibRaw reads it");
#else
        const QString error = errorOf([&] { opened(rafOf({{}, size}, compressedStrip(false))); });
        QVERIFY(error.startsWith(m_path + ": Fujifilm's lossy compression is not supported"));
        QVERIFY(error.contains("micromamba"));
#endif
    }

    void aNewCanonGetsItsBlackFromTheMaskedColumns()
    {
        const QRect picture(64, 4, 700, 114);
        const SourcePointer source = opened(
            canonRawOf(picture, samplesOf([](int x, int) { return x < 56 ? 512 : 3000; }), {{}, picture.size()}));
        QCOMPARE(source->size(), picture.size());
        QCOMPARE(source->sensor->black, (std::array<float, 4>{512, 512, 512, 512}));
    }

    void aRawThatCannotBeReadIsStillCalledARaw()
    {
        const QByteArray start = QByteArray::fromHex("00000018") + "ftypcrx ";
        QVERIFY(errorOf([&] { opened(start.leftJustified(1000, 0)); }).endsWith("a camera that is not supported"));
    }

private:
    SourcePointer opened(const QByteArray &bytes) const
    {
        putBytes(m_path, bytes);
        return decode(m_path);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("photo");
};

QTEST_GUILESS_MAIN(CamerasTest)
#include "cameras_test.moc"
