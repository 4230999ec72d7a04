#include "pipeline/io/formats/tiff_zeros.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/reading.h"

#include <algorithm>

namespace calotype {
namespace {

// The most zeros that a sound stream ends in: a checksum or an end mark, or a run of literal bytes.
qsizetype mostZerosIn(int compression)
{
    return compression == COMPRESSION_PACKBITS ? 128 : 8;
}

// libtiff stops when it has a strip's pixels, and never comes to the checksum or the end mark. Zeros may also be mere
// padding, so the test is whether the strip is whole without them.
bool needsItsZeros(const TiffFile &file, quint32 index, QByteArrayView strip)
{
    TIFF *tiff = file.handle();
    const int compression = file.field<quint16>(TIFFTAG_COMPRESSION);
    const qsizetype zeros = zerosAtEnd(strip);
    if (zeros <= mostZerosIn(compression))
        return false;
    if (compression == COMPRESSION_JPEG)
        return !strip.chopped(zeros).endsWith("\xff\xd9");
    // In the others a plain area can be zeros, or the library notices by itself.
    constexpr std::array marked{COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE, COMPRESSION_DEFLATE, COMPRESSION_PACKBITS};
    if (std::ranges::find(marked, compression) == marked.end())
        return false;
    QByteArray decoded(TIFFIsTiled(tiff) ? TIFFTileSize(tiff) : TIFFStripSize(tiff), Qt::Uninitialized);
    const tmsize_t size =
        (TIFFIsTiled(tiff) ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff, index, decoded.data(), decoded.size());
    QByteArray shorter = strip.chopped(zeros - mostZerosIn(compression)).toByteArray();
    return size < 0 || !TIFFReadFromUserBuffer(tiff, index, shorter.data(), shorter.size(), decoded.data(), size);
}

// Without compression, zeros are black. But a margin does not begin in the middle of a row, right after a row with no
// black in it.
bool breaksOffInARow(const TiffFile &file, QByteArrayView strip, qsizetype zerosInFile)
{
    TIFF *tiff = file.handle();
    const qsizetype row = TIFFIsTiled(tiff) ? TIFFTileRowSize(tiff) : TIFFScanlineSize(tiff);
    const qsizetype kept = strip.size() - zerosAtEnd(strip);
    const qsizetype pixel =
        qsizetype(file.field<quint16>(TIFFTAG_SAMPLESPERPIXEL)) * file.field<quint16>(TIFFTAG_BITSPERSAMPLE) / 8;
    // A black border this thin is too short a run of zeros to be found in the row before.
    const qsizetype border = std::max<qsizetype>(pixel, 7);
    if (row <= 0 || kept == 0 || zerosInFile < 2 * row || (kept + border) % row <= border)
        return false;
    const QByteArray before = file.bytes().mid(file.bytes().size() - zerosInFile - row, row);
    return !before.contains(QByteArrayView("\0\0\0\0\0\0\0\0", 8));
}

} // namespace

QStringList checkForZerosAtEnd(const TiffFile &file)
{
    TIFF *tiff = file.handle();
    const QByteArrayView bytes = file.bytes();
    const qsizetype zeros = zerosAtEnd(bytes);
    const auto firstZero = quint64(bytes.size() - zeros);
    const bool isCompressed = file.field<quint16>(TIFFTAG_COMPRESSION) != COMPRESSION_NONE;
    const quint32 count = TIFFIsTiled(tiff) ? TIFFNumberOfTiles(tiff) : TIFFNumberOfStrips(tiff);
    for (quint32 index = 0; zeros > 0 && index < count; ++index) {
        const quint64 start = std::min<quint64>(TIFFGetStrileOffset(tiff, index), bytes.size());
        const quint64 length = std::min<quint64>(TIFFGetStrileByteCount(tiff, index), bytes.size() - start);
        if (start + length <= firstZero)
            continue;
        const QByteArrayView strip = bytes.sliced(qsizetype(start), qsizetype(length));
        if (isCompressed && needsItsZeros(file, index, strip))
            throw endsInZeros();
        if (!isCompressed && breaksOffInARow(file, strip, zeros)) {
            // A copy stops at the end of a block of the disk, or before a zero or two of the picture's own.
            constexpr quint64 sector = 512;
            if ((firstZero + 2) % sector <= 2)
                throw endsInZeros();
            return {Text::tr("It turns black in the middle of a row, as after a copy that was interrupted.")};
        }
    }
    return {};
}

} // namespace calotype
