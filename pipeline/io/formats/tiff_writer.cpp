#include "pipeline/core/error.h"
#include "pipeline/core/parallel.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/formats/writers.h"

#include <QFile>

#include <algorithm>

namespace calotype {
namespace {

constexpr std::size_t stripBytes = 1 << 20;
constexpr int stripsAtOnce = 32;
constexpr std::size_t mostClassicBytes = 4'000'000'000; // What 32-bit offsets reach, less room for metadata.

std::size_t packedRowBytes(const Bitmap &pixels)
{
    return pixels.pixelBytes() * pixels.size().width();
}

// Of `pixels`, which are all or some of the picture's rows.
void describe(TIFF *tiff, const Writing &writing, const Bitmap &pixels, int stripRows)
{
    if (!tiff)
        throw std::bad_alloc();
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, pixels.size().width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, pixels.size().height());
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, stripRows);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, pixels.channels());
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * bytesOf(pixels.sample()));
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, writing.isGrey() ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, writing.resolution().width());
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, writing.resolution().height());
    TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
    if (writing.hasAlpha()) {
        const quint16 straight = EXTRASAMPLE_UNASSALPHA;
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &straight);
    }
    if (pixels.sample() == Sample::Float32) {
        // Not compressed: few programs read the predictor for floats, and without it deflate saves little.
        TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    } else {
        TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
        TIFFSetField(tiff, TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL);
        TIFFSetField(tiff, TIFFTAG_ZIPQUALITY, 1);
    }
}

// The whole file, but with one byte for each strip. exiv2 would make two more copies of the pixels.
QByteArray skeletonOf(const Writing &writing, int stripRows)
{
    const bool big = packedRowBytes(writing.pixels) * writing.pixels.size().height() > mostClassicBytes;
    const TiffFile file({}, big ? "w8" : "w");
    TIFF *tiff = file.handle();
    describe(tiff, writing, writing.pixels, stripRows);
    const QByteArray icc = writing.encoding.profile.icc();
    TIFFSetField(tiff, TIFFTAG_ICCPROFILE, quint32(icc.size()), icc.constData());
    char nothing = 0;
    for (quint32 strip = 0; strip < TIFFNumberOfStrips(tiff); ++strip)
        TIFFWriteRawStrip(tiff, strip, &nothing, 1);
    if (!TIFFWriteDirectory(tiff))
        throw Error(file.lastError());
    // exiv2 does not write BigTIFF.
    return big ? file.bytes() : writing.metadata.addedToTiff(file.bytes());
}

// By way of a TIFF of its own, so that strips can be compressed side by side.
QByteArray encodedStrip(const Writing &writing, const Bitmap &rows)
{
    const TiffFile file({}, "w");
    TIFF *tiff = file.handle();
    describe(tiff, writing, rows, rows.size().height());
    QByteArray samples; // A copy, because the predictor works in place.
    for (int y = 0; y < rows.size().height(); ++y)
        samples.append(rows.row<char>(y), qsizetype(packedRowBytes(rows)));
    if (TIFFWriteEncodedStrip(tiff, 0, samples.data(), samples.size()) < 0)
        throw Error(file.lastError());
    return file.bytes().sliced(qsizetype(TIFFGetStrileOffset(tiff, 0)), qsizetype(TIFFGetStrileByteCount(tiff, 0)));
}

} // namespace

void writeTiff(const Writing &writing)
{
    const Bitmap &pixels = writing.pixels;
    // Two strips at least: libtiff would chop up a lone one when it opens the skeleton.
    const int halfHeight = (pixels.size().height() + 1) / 2;
    const int stripRows = int(std::clamp<std::size_t>(stripBytes / packedRowBytes(pixels), 1, halfHeight));
    const QByteArray skeleton = skeletonOf(writing, stripRows);
    writing.write(skeleton.constData(), skeleton.size());

    // libtiff has to read the skeleton, which a QSaveFile refuses although its descriptor allows it.
    QFile both;
    if (!writing.file.flush() || !both.open(writing.file.handle(), QIODevice::ReadWrite | QIODevice::Unbuffered) ||
        !both.seek(0))
        throw Error(qt_error_string());
    const TiffFile file(both, "r+");
    TIFF *tiff = file.handle();
    if (!tiff)
        throw Error(file.lastError());

    // A strip that has grown goes to the end of the file.
    const int count = int(TIFFNumberOfStrips(tiff));
    for (int first = 0; first < count; first += stripsAtOnce) {
        std::vector<QByteArray> strips(std::min(stripsAtOnce, count - first));
        forEachInParallel(int(strips.size()), [&](int index, int) {
            writing.throwIfCancelled();
            const QRect rows(0, (first + index) * stripRows, pixels.size().width(), stripRows);
            strips[index] = encodedStrip(writing, pixels.part(rows & pixels.rect()));
        });
        for (int strip = first; QByteArray &bytes : strips)
            if (TIFFWriteRawStrip(tiff, strip++, bytes.data(), bytes.size()) < 0)
                throw Error(qt_error_string());
    }
    if (!TIFFFlush(tiff))
        throw Error(qt_error_string());
}

} // namespace calotype
