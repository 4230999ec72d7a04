#include "pipeline/error.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/formats/writers.h"

#include <algorithm>

namespace calotype {
namespace {

constexpr std::size_t stripBytes = 1 << 20;
constexpr std::size_t mostClassicBytes = 4'000'000'000; // What 32-bit offsets reach, less room for metadata.

void describe(TIFF *tiff, const Writing &writing)
{
    const Bitmap &pixels = writing.pixels;
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, pixels.size().width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, pixels.size().height());
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, pixels.channels());
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8 * bytesOf(pixels.sample()));
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, writing.isGrey() ? PHOTOMETRIC_MINISBLACK : PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, double(Metadata::dotsPerInch));
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, double(Metadata::dotsPerInch));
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
    const QByteArray icc = writing.encoding.profile.icc();
    TIFFSetField(tiff, TIFFTAG_ICCPROFILE, quint32(icc.size()), icc.constData());
}

} // namespace

void writeTiff(const Writing &writing)
{
    const Bitmap &pixels = writing.pixels;
    const int height = pixels.size().height();
    const std::size_t rowBytes = pixels.pixelBytes() * pixels.size().width();
    const bool big = rowBytes * height > mostClassicBytes;
    const TiffFile file({}, big ? "w8" : "w");
    TIFF *tiff = file.handle();
    if (!tiff)
        throw Error(file.lastError());
    describe(tiff, writing);

    const int stripRows = int(std::clamp<std::size_t>(stripBytes / rowBytes, 1, height));
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, stripRows);
    std::vector<std::byte> strip(stripRows * rowBytes); // A copy, because the predictor works in place.
    for (int top = 0; top < height; top += stripRows) {
        writing.throwIfCancelled();
        const int rows = std::min(stripRows, height - top);
        for (int y = 0; y < rows; ++y)
            std::copy_n(pixels.row(top + y), rowBytes, strip.data() + y * rowBytes);
        if (TIFFWriteEncodedStrip(tiff, top / stripRows, strip.data(), rows * rowBytes) < 0)
            throw Error(file.lastError());
    }
    if (!TIFFWriteDirectory(tiff))
        throw Error(file.lastError());

    // exiv2 does not write BigTIFF.
    const QByteArray bytes = big ? file.bytes() : writing.metadata.addedToTiff(file.bytes());
    writing.write(bytes.constData(), bytes.size());
}

} // namespace calotype
