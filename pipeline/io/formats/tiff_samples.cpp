#include "pipeline/io/formats/tiff_samples.h"

#include "pipeline/core/text.h"
#include "pipeline/io/formats/tiff_file.h"
#include "pipeline/io/reading.h"

#include <QFloat16>
#include <QtEndian>

#include <algorithm>

namespace calotype {
namespace {

// Where a row of a strip or tile goes: `used` of each pixel's `stored` samples, from channel `first` on.
struct Run {
    int pixels;
    int stored;
    int used;
    int first;
};

template <typename Value, typename Fetch>
void copyRun(const Bitmap &row, const Run &run, Fetch fetch)
{
    Value *out = row.row<Value>(0) + run.first;
    for (qsizetype pixel = 0; pixel < run.pixels; ++pixel, out += row.channels())
        for (int channel = 0; channel < run.used; ++channel)
            out[channel] = Value(fetch(pixel * run.stored + channel));
}

// Samples of under 16 bits are packed with the most significant bit first.
unsigned packedSample(const uchar *in, qsizetype index, int bits)
{
    unsigned value = 0;
    for (qsizetype bit = index * bits; bit < (index + 1) * bits; ++bit)
        value = (value << 1) | ((in[bit / 8] >> (7 - bit % 8)) & 1);
    return value;
}

template <typename Stored>
auto wholeSamples(const uchar *in)
{
    return [in](qsizetype index) { return qFromUnaligned<Stored>(in + index * sizeof(Stored)); };
}

void unpackRun(const uchar *in, int bits, const Run &run, const Bitmap &row)
{
    const auto scaledTo = [in, bits](unsigned full) {
        return
            [=, top = (1U << bits) - 1](qsizetype at) { return (packedSample(in, at, bits) * full + top / 2) / top; };
    };
    if (bits == 8 * bytesOf(row.sample()) && run.stored == row.channels() && run.used == run.stored) {
        std::memcpy(row.row(0), in, run.pixels * row.pixelBytes());
    } else if (bits == 8 * bytesOf(row.sample())) {
        withSampleType(row.sample(), [&]<typename Value>(Value) { copyRun<Value>(row, run, wholeSamples<Value>(in)); });
    } else if (row.sample() == Sample::Float32) {
        if (bits == 16)
            copyRun<float>(row, run, wholeSamples<qfloat16>(in));
        else
            copyRun<float>(row, run, wholeSamples<double>(in));
    } else if (bits == 32) {
        copyRun<quint16>(row, run, [in](qsizetype at) { return wholeSamples<quint32>(in)(at) / 65537.0 + 0.5; });
    } else if (bits < 8) {
        copyRun<quint8>(row, run, scaledTo(0xff));
    } else {
        copyRun<quint16>(row, run, scaledTo(0xffff));
    }
}

Sample sampleFor(int format, int bits)
{
    if (format == SAMPLEFORMAT_IEEEFP && (bits == 16 || bits == 32 || bits == 64))
        return Sample::Float32;
    if ((format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_VOID) && (bits <= 16 || bits == 32))
        return bits <= 8 ? Sample::UInt8 : Sample::UInt16;
    throw Error(Text::tr("this TIFF's kind of %1-bit sample is not supported").arg(bits));
}

} // namespace

void throwTiffError(const TiffFile &file)
{
    throw file.readPastEnd() ? cutOff() : damaged(file.lastError());
}

Bitmap readTiffSamples(const TiffFile &file, QSize size, int channels)
{
    TIFF *tiff = file.handle();
    const int bits = file.field<quint16>(TIFFTAG_BITSPERSAMPLE);
    const bool planar = file.field<quint16>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const bool tiled = TIFFIsTiled(tiff);
    const QSize block =
        tiled ? checkedSize(file.field<quint32>(TIFFTAG_TILEWIDTH), file.field<quint32>(TIFFTAG_TILELENGTH))
              : checkedSize(size.width(), std::min<qint64>(file.field<quint32>(TIFFTAG_ROWSPERSTRIP), size.height()));
    const tmsize_t rowBytes = tiled ? TIFFTileRowSize(tiff) : TIFFScanlineSize(tiff);
    const int stored = planar ? 1 : file.field<quint16>(TIFFTAG_SAMPLESPERPIXEL);
    if (rowBytes * 8 < qint64(block.width()) * stored * bits)
        throwTiffError(file);

    Bitmap pixels(size, channels, sampleFor(file.field<quint16>(TIFFTAG_SAMPLEFORMAT), bits));
    const auto buffer = std::make_unique_for_overwrite<uchar[]>(rowBytes * block.height());
    const auto readBlock = [&](QPoint corner, int plane) {
        const QRect area = QRect(corner, block) & pixels.rect();
        const tmsize_t wanted = rowBytes * (tiled ? block.height() : area.height());
        const tmsize_t got =
            tiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, area.x(), area.y(), 0, plane), buffer.get(), wanted)
                  : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, area.y(), plane), buffer.get(), wanted);
        if (got != wanted)
            throwTiffError(file);
        const Run run{area.width(), stored, planar ? 1 : channels, plane};
        for (int y = 0; y < area.height(); ++y)
            unpackRun(buffer.get() + y * rowBytes, bits, run, pixels.part({area.x(), area.y() + y, area.width(), 1}));
    };
    for (int plane = 0; plane < (planar ? channels : 1); ++plane)
        for (int y = 0; y < size.height(); y += block.height())
            for (int x = 0; x < size.width(); x += block.width())
                readBlock({x, y}, plane);
    return pixels;
}

} // namespace calotype
