#include "pipeline/core/text.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"
#include "pipeline/metadata/metadata.h"

#include <QScopeGuard>

#include <webp/decode.h>
#include <webp/demux.h>

namespace calotype {
namespace {

QByteArray chunkOf(const WebPDemuxer *file, const char *name)
{
    WebPChunkIterator found{};
    const auto release = qScopeGuard([&] { WebPDemuxReleaseChunkIterator(&found); });
    WebPDemuxGetChunk(file, name, 1, &found);
    return {reinterpret_cast<const char *>(found.chunk.bytes), qsizetype(found.chunk.size)};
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

    // Some programs leave JPEG's header in front of the TIFF structure.
    const QByteArray exif = chunkOf(file.get(), "EXIF");
    source.orientation = Orientation::fromExif(ExifHints::of(exif.mid(exif.startsWith("Exif") ? 6 : 0)).orientation);
    assignProfile(source, Profile::Model::Rgb, chunkOf(file.get(), "ICCP"));
    return source;
}

} // namespace calotype
