// Greg Ward's RGBE, as in "Real Pixels" (Graphics Gems II). It is decoded here because the one small library that
// reads it, stb, is not on conda-forge, and does not notice the end of a file.

#include "pipeline/core/text.h"
#include "pipeline/io/code_points.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"

#include <QRegularExpression>
#include <QTextStream>

#include <cmath>

namespace calotype {
namespace {

constexpr int pixelBytes = 4; // Three mantissas and their exponent.

const uchar *take(QByteArrayView &rest, qsizetype count)
{
    if (rest.size() < count)
        throw cutOff();
    return reinterpret_cast<const uchar *>(std::exchange(rest, rest.sliced(count)).data());
}

// One of the four bytes of each pixel in a row. A count over 128 repeats the next byte, and any other precedes as many.
void readRuns(QByteArrayView &rest, uchar *out, qsizetype width)
{
    for (qsizetype x = 0; x < width;) {
        const int code = *take(rest, 1);
        const bool repeats = code > 128;
        const int count = repeats ? code - 128 : code;
        if (count > width - x)
            throw damaged(Text::tr("a run is longer than its row"));
        const uchar *in = take(rest, repeats ? 1 : count);
        for (int index = 0; index < count; ++index)
            out[pixelBytes * x++] = in[repeats ? 0 : index];
    }
}

// A row in runs starts with 2, 2 and its width, which is no pixel: a pixel's largest mantissa is at least 128.
void readRow(QByteArrayView &rest, uchar *out, qsizetype width)
{
    QByteArrayView runs = rest;
    const uchar *start = take(runs, pixelBytes);
    if (width < 8 || width >= 0x8000 || start[0] != 2 || start[1] != 2 || start[2] >= 128) {
        std::copy_n(take(rest, pixelBytes * width), pixelBytes * width, out);
        return;
    }
    if (start[2] * 256 + start[3] != width)
        throw damaged(Text::tr("a row is not as wide as the picture"));
    rest = runs;
    for (int part = 0; part < pixelBytes; ++part)
        readRuns(rest, out + part, width);
}

void convert(const uchar *in, float *out, int width)
{
    for (int x = 0; x < width; ++x, in += pixelBytes) {
        const float unit = in[3] == 0 ? 0 : std::ldexp(1.0F, in[3] - 128 - 8);
        out = std::transform(in, in + 3, out, [unit](uchar mantissa) { return float(mantissa) * unit; });
    }
}

// Without them, or with the zeros that some programs write, pictures are in practice sRGB's.
Primaries primariesIn(const QByteArray &header)
{
    const QByteArray key = "\nPRIMARIES=";
    if (!header.contains(key))
        return srgbPrimaries;
    QTextStream numbers(header.sliced(header.lastIndexOf(key) + key.size()));
    Primaries primaries;
    for (Chromaticity *point : {&primaries.red, &primaries.green, &primaries.blue, &primaries.white})
        numbers >> point->x >> point->y;
    return primaries.white.y > 0 ? primaries : srgbPrimaries;
}

} // namespace

Source readRadiance(const QByteArray &bytes)
{
    const qsizetype headerBytes = bytes.indexOf("\n\n") + 1;
    const qsizetype sizeEnd = bytes.indexOf('\n', headerBytes + 1);
    if (headerBytes == 0 || sizeEnd < 0)
        throw cutOff();
    const QByteArray header = bytes.first(headerBytes);
    const QString sizeLine = QString::fromLatin1(bytes.sliced(headerBytes + 1, sizeEnd - headerBytes - 1));
    const QRegularExpressionMatch sides = QRegularExpression(R"(^-Y +(\d{1,18}) +\+X +(\d{1,18}))").match(sizeLine);
    if (!sides.hasMatch() || header.contains("\nFORMAT=32-bit_rle_xyze"))
        throw Error(Text::tr("only RGBE with rows from the top is supported in Radiance HDR"));
    const QSize size = checkedSize(sides.captured(2).toLongLong(), sides.captured(1).toLongLong());

    QByteArrayView rest = QByteArrayView(bytes).sliced(sizeEnd + 1);
    // A run of 127 pixels takes at least 8 bytes, so a short file cannot claim much memory.
    if (rest.size() < qint64(size.width()) * size.height() / 16)
        throw cutOff();

    Source source;
    source.pixels = Bitmap(size, 3, Sample::Float32);
    std::vector<uchar> row(std::size_t(pixelBytes) * size.width());
    for (int y = 0; y < size.height(); ++y) {
        readRow(rest, row.data(), size.width());
        convert(row.data(), source.pixels.row<float>(y), size.width());
    }
    source.sceneReferred = true;
    assignCodedProfile(source, primariesIn(header), Transfer::Linear);
    return source;
}

} // namespace calotype
