#include "pipeline/io/formats/dng_writer.h"

#include "pipeline/core/error.h"
#include "pipeline/core/parallel.h"
#include "pipeline/io/formats/dng_description.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/metadata/metadata.h"

#include <QFile>
#include <QFloat16>
#include <QSaveFile>

#include <algorithm>

namespace calotype {
namespace {

constexpr int tilesAtOnce = 32;
// Half floats have their full precision for 29 stops below this.
constexpr int whiteLevel = 32768;

void describe(TIFF *tiff, QSize size, int side)
{
    if (!tiff)
        throw std::bad_alloc();
    TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, 0);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, size.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, size.height());
    TIFFSetField(tiff, TIFFTAG_TILEWIDTH, side);
    TIFFSetField(tiff, TIFFTAG_TILELENGTH, side);
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 3);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 16);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, photometricLinearRaw);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(tiff, TIFFTAG_PREDICTOR, PREDICTOR_FLOATINGPOINT);
    TIFFSetField(tiff, TIFFTAG_ZIPQUALITY, 1);
}

// As one whole JPEG, which is how thumbnailers take it out.
void writePreview(const TiffFile &file, const Bitmap &preview)
{
    TIFF *tiff = file.handle();
    TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, preview.size().width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, preview.size().height());
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, preview.size().height());
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 3);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_YCBCR);
    TIFFSetField(tiff, TIFFTAG_YCBCRSUBSAMPLING, 2, 2);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_JPEG);
    TIFFSetField(tiff, TIFFTAG_JPEGQUALITY, 88);
    TIFFSetField(tiff, TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
    TIFFSetField(tiff, TIFFTAG_JPEGTABLESMODE, 0);
    for (int y = 0; y < preview.size().height(); ++y)
        if (TIFFWriteScanline(tiff, preview.row(y), y, 0) < 0)
            throw Error(file.lastError());
    if (!TIFFWriteDirectory(tiff))
        throw Error(file.lastError());
}

// The whole file, but with a few bytes for each tile, so that exiv2 does not have to copy the pixels.
QByteArray skeletonOf(const FloatDng &dng, int side)
{
    const TiffFile file({}, "w");
    TIFF *tiff = file.handle();
    describe(tiff, dng.pixels.size(), side);
    // The next directory that is written takes this place.
    if (const toff_t place = 0; !dng.preview.isNull())
        TIFFSetField(tiff, TIFFTAG_SUBIFD, 1, &place);
    quint16 nothing = 0;
    for (quint32 tile = 0; tile < TIFFNumberOfTiles(tiff); ++tile)
        TIFFWriteRawTile(tiff, tile, &nothing, sizeof nothing);
    if (!TIFFWriteDirectory(tiff))
        throw Error(file.lastError());
    if (!dng.preview.isNull())
        writePreview(file, dng.preview);
    const Metadata metadata(dng.metadataFrom, KeptMetadata::All, dng.annotations,
                            {.size = dng.pixels.size(), .isSrgb = false}, dng.sidecars);
    return describedAsDng(metadata.addedToTiff(file.bytes()), dng, whiteLevel);
}

// By way of a TIFF of its own, so that tiles can be compressed side by side.
QByteArray encodedTile(const FloatDng &dng, const Bitmap &part, int side)
{
    const float gain = whiteLevel / dng.white;
    std::vector<float> floats(std::size_t(3) * side * side);
    for (int y = 0; y < part.size().height(); ++y) {
        const float *in = part.row<float>(y);
        float *out = &floats[std::size_t(3) * side * y];
        for (int x = 0; x < part.size().width(); ++x, in += part.channels())
            for (int colour = 0; colour < 3; ++colour)
                *out++ = std::min<float>(std::max<float>(-whiteLevel, in[colour] * gain), whiteLevel);
    }
    std::vector<qfloat16> halves(floats.size());
    qFloatToFloat16(halves.data(), floats.data(), qsizetype(floats.size()));

    const TiffFile file({}, "w");
    TIFF *tiff = file.handle();
    describe(tiff, {side, side}, side);
    if (TIFFWriteEncodedTile(tiff, 0, halves.data(), tmsize_t(halves.size() * sizeof(qfloat16))) < 0)
        throw Error(file.lastError());
    return file.bytes().sliced(qsizetype(TIFFGetStrileOffset(tiff, 0)), qsizetype(TIFFGetStrileByteCount(tiff, 0)));
}

void writeTiles(const FloatDng &dng, int side, QFile &skeleton, const std::function<void(double)> &progress)
{
    const TiffFile file(skeleton, "r+");
    TIFF *tiff = file.handle();
    if (!tiff)
        throw Error(file.lastError());
    const int across = (dng.pixels.size().width() + side - 1) / side;
    const int count = int(TIFFNumberOfTiles(tiff));
    for (int first = 0; first < count; first += tilesAtOnce) {
        progress(double(first) / count);
        std::vector<QByteArray> tiles(std::min(tilesAtOnce, count - first));
        forEachInParallel(int(tiles.size()), [&](int index, int) {
            const auto [row, column] = std::div(first + index, across);
            const QRect area = QRect(column * side, row * side, side, side) & dng.pixels.rect();
            tiles[index] = encodedTile(dng, dng.pixels.part(area), side);
        });
        // A tile that has grown goes to the end of the file, unless libtiff thinks that it is in the middle of one.
        for (int tile = first; QByteArray &bytes : tiles) {
            TIFFSetWriteOffset(tiff, 0);
            if (TIFFWriteRawTile(tiff, tile++, bytes.data(), bytes.size()) < 0)
                throw Error(qt_error_string());
        }
    }
    if (!TIFFFlush(tiff))
        throw Error(qt_error_string());
}

} // namespace

void writeFloatDng(const FloatDng &dng, const QString &path, const std::function<void(double)> &progress)
{
    // Some readers refuse a tile that is larger than the picture.
    const QSize size = dng.pixels.size();
    const int side = std::clamp(std::min(size.width(), size.height()) / 32 * 16, 16, 256);
    const QByteArray skeleton = skeletonOf(dng, side);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    // libtiff has to read the skeleton, which a QSaveFile refuses although its descriptor allows it.
    QFile both;
    if (!both.open(file.handle(), QIODevice::ReadWrite | QIODevice::Unbuffered) ||
        both.write(skeleton) != skeleton.size() || !both.seek(0))
        throw Error(qt_error_string());
    writeTiles(dng, side, both, progress);
    progress(1);
    if (!file.commit())
        throw Error(qt_error_string());
}

} // namespace calotype
