#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/formats/writers.h"

#include <QScopeGuard>

#include <webp/encode.h>
#include <webp/mux.h>

namespace calotype {
namespace {

void check(bool succeeded)
{
    if (!succeeded)
        throw Error(Text::tr("the picture cannot be encoded as WebP; try a lower quality or a smaller size"));
}

void compress(const Writing &writing, WebPMemoryWriter &out)
{
    WebPConfig config{};
    WebPPicture picture{};
    check(WebPConfigInit(&config) && WebPPictureInit(&picture));
    const auto release = qScopeGuard([&] { WebPPictureFree(&picture); });
    if (writing.isLossless())
        WebPConfigLosslessPreset(&config, 2);
    else
        config.quality = float(writing.encoding.quality);
    config.use_sharp_yuv = 1; // Lossy WebP always halves the chroma, and this keeps coloured edges from darkening.
    config.thread_level = 1;

    const Bitmap &pixels = writing.pixels;
    picture.use_argb = 1;
    picture.width = pixels.size().width();
    picture.height = pixels.size().height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &out;
    picture.user_data = const_cast<Writing *>(&writing);
    picture.progress_hook = [](int, const WebPPicture *running) {
        return int(!static_cast<const Writing *>(running->user_data)->stop.stop_requested());
    };
    const auto take = writing.hasAlpha() ? WebPPictureImportRGBA : WebPPictureImportRGB;
    const bool done =
        take(&picture, pixels.row<std::uint8_t>(0), int(pixels.rowBytes())) && WebPEncode(&config, &picture);
    writing.throwIfCancelled();
    check(done);
}

} // namespace

void writeWebp(const Writing &writing)
{
    if (std::max(writing.pixels.size().width(), writing.pixels.size().height()) > WEBP_MAX_DIMENSION)
        throw Error(Text::tr("WebP holds at most %1 pixels a side").arg(WEBP_MAX_DIMENSION));
    WebPMemoryWriter compressed{};
    WebPData whole{};
    const auto release = qScopeGuard([&] {
        WebPMemoryWriterClear(&compressed);
        WebPDataClear(&whole);
    });
    compress(writing, compressed);

    const WebPData picture{compressed.mem, compressed.size};
    const std::shared_ptr<WebPMux> file(WebPMuxCreate(&picture, 0), WebPMuxDelete);
    const auto add = [&](const char *name, const QByteArray &bytes) {
        const WebPData chunk{reinterpret_cast<const std::uint8_t *>(bytes.data()), std::size_t(bytes.size())};
        check(bytes.isEmpty() || WebPMuxSetChunk(file.get(), name, &chunk, 1) == WEBP_MUX_OK);
    };
    add("ICCP", writing.encoding.profile.icc());
    add("EXIF", writing.metadata.exif(Metadata::anySize));
    add("XMP ", writing.metadata.xmp(Metadata::anySize));
    check(WebPMuxAssemble(file.get(), &whole) == WEBP_MUX_OK);
    writing.write(whole.bytes, qint64(whole.size));
}

} // namespace calotype
