#include "pipeline/core/text.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"
#include "pipeline/metadata/metadata.h"

#include <QScopeGuard>

#include <webp/decode.h>
#include <webp/demux.h>

#include <algorithm>

namespace calotype {
namespace {

QByteArray chunkOf(const WebPDemuxer *file, const char *name)
{
    WebPChunkIterator found{};
    const auto release = qScopeGuard([&] { WebPDemuxReleaseChunkIterator(&found); });
    WebPDemuxGetChunk(file, name, 1, &found);
    return {reinterpret_cast<const char *>(found.chunk.bytes), qsizetype(found.chunk.size)};
}

bool isPlainAtEnd(const Bitmap &pixels)
{
    const std::byte *last = pixels.row(pixels.size().height() - 1);
    const std::byte *end = last + pixels.size().width() * pixels.pixelBytes();
    return std::equal(last + pixels.pixelBytes(), end, last);
}

// A lossless picture may spend a zero bit on every pixel, but then it does not decode without them.
bool isLosslessAndNeedsItsEnd(QByteArrayView chunk)
{
    constexpr qsizetype header = 8;
    constexpr qsizetype end = 16;
    if (!chunk.startsWith("VP8L") || chunk.size() <= header + end)
        return false;
    const QByteArrayView shorter = chunk.sliced(header).chopped(end);
    int width = 0;
    int height = 0;
    const std::unique_ptr<std::uint8_t, decltype(&WebPFree)> pixels(
        WebPDecodeRGB(reinterpret_cast<const std::uint8_t *>(shorter.data()), shorter.size(), &width, &height),
        WebPFree);
    return !pixels;
}

// WebP has no checksum, and the lossy code for a plain area can be zeros too. But that takes under two bytes for
// 16 x 16 pixels, since the probabilities adapt to it.
bool hasTooManyZeros(const WebPIterator &frame)
{
    const QByteArrayView chunk(frame.fragment.bytes, qsizetype(frame.fragment.size));
    return zerosAtEnd(chunk) > 64 + qsizetype(frame.width) * frame.height / 128 && !isLosslessAndNeedsItsEnd(chunk);
}

} // namespace

Source readWebp(const QByteArray &bytes)
{
    const WebPData data{reinterpret_cast<const std::uint8_t *>(bytes.data()), std::size_t(bytes.size())};
    WebPDemuxState state{};
    const std::shared_ptr<WebPDemuxer> file(WebPDemuxPartial(&data, &state), WebPDemuxDelete);
    if (state == WEBP_DEMUX_PARSING_HEADER || state == WEBP_DEMUX_PARSED_HEADER)
        throw cutOff();
    WebPIterator frame{};
    const auto release = qScopeGuard([&] { WebPDemuxReleaseIterator(&frame); });
    if (!file || !WebPDemuxGetFrame(file.get(), 1, &frame))
        throw damaged(Text::tr("its chunks make no WebP picture"));

    Source source;
    source.hasAlpha = frame.has_alpha != 0;
    const Bitmap pixels(checkedSize(frame.width, frame.height), source.hasAlpha ? 4 : 3, Sample::UInt8);
    const auto decodeInto = source.hasAlpha ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
    if (!decodeInto(frame.fragment.bytes, frame.fragment.size, pixels.row<std::uint8_t>(0),
                    pixels.rowBytes() * frame.height, int(pixels.rowBytes())))
        throw damaged(Text::tr("its pixels cannot be decoded"));
    source.pixels = pixels;
    if (hasTooManyZeros(frame) && !isPlainAtEnd(pixels))
        throw endsInZeros();

    // Some programs leave JPEG's header in front of the TIFF structure.
    const QByteArray exif = chunkOf(file.get(), "EXIF");
    source.orientation = Orientation::fromExif(ExifHints::of(exif.mid(exif.startsWith("Exif") ? 6 : 0)).orientation);
    assignProfile(source, Profile::Model::Rgb, chunkOf(file.get(), "ICCP"));
    return source;
}

} // namespace calotype
