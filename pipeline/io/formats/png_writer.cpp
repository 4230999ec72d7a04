#include "pipeline/core/error.h"
#include "pipeline/io/formats/writers.h"

#include <QScopeGuard>

#include <png.h>
#include <zlib.h>

#include <bit>

namespace calotype {
namespace {

// libpng, in the programs that read the file, passes over larger chunks.
constexpr qsizetype chunkBytes = 7'000'000;

png_bytep pngBytes(QByteArray &bytes)
{
    return reinterpret_cast<png_bytep>(bytes.data());
}

void setMetadata(png_structp codec, png_infop info, const Writing &writing)
{
    QByteArray icc = writing.encoding.profile.icc();
    png_set_iCCP(codec, info, "ICC profile", PNG_COMPRESSION_TYPE_BASE, pngBytes(icc), icc.size());

    if (const std::optional<QSizeF> &resolution = writing.encoding.resolution) {
        const QSize inMetre = (*resolution / 0.0254).toSize();
        png_set_pHYs(codec, info, inMetre.width(), inMetre.height(), PNG_RESOLUTION_METER);
    }
    if (QByteArray exif = writing.metadata.exif(chunkBytes); !exif.isEmpty())
        png_set_eXIf_1(codec, info, exif.size(), pngBytes(exif));

    if (QByteArray xmp = writing.metadata.xmp(chunkBytes); !xmp.isEmpty()) {
        QByteArray key = "XML:com.adobe.xmp";
        png_text text{};
        text.compression = PNG_ITXT_COMPRESSION_NONE;
        text.key = key.data();
        text.text = xmp.data();
        png_set_text(codec, info, &text, 1);
    }
}

} // namespace

void writePng(const Writing &writing)
{
    png_structp codec = png_create_write_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, const char *text) { throw Error(QString::fromLatin1(text)); },
        [](png_structp, const char *) {});
    png_infop info = png_create_info_struct(codec);
    const auto destroy = qScopeGuard([&] { png_destroy_write_struct(&codec, &info); });
    if (!info)
        throw std::bad_alloc();
    png_set_write_fn(
        codec, const_cast<Writing *>(&writing),
        [](png_structp from, png_bytep data, std::size_t size) {
            static_cast<const Writing *>(png_get_io_ptr(from))->write(data, size);
        },
        [](png_structp) {});
    png_set_user_limits(codec, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Or libpng refuses the common HP sRGB profile, for a flaw in a tag that nothing reads.
    png_set_option(codec, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);

    const Bitmap &pixels = writing.pixels;
    const int type = (writing.isGrey() ? 0 : PNG_COLOR_MASK_COLOR) | (writing.hasAlpha() ? PNG_COLOR_MASK_ALPHA : 0);
    png_set_IHDR(codec, info, pixels.size().width(), pixels.size().height(), 8 * bytesOf(pixels.sample()), type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    // A photo's residuals are noise, in which deflate's search for repeats takes most of the time and finds little.
    png_set_filter(codec, PNG_FILTER_TYPE_BASE, PNG_FILTER_PAETH);
    png_set_compression_strategy(codec, Z_RLE);
    png_set_compression_buffer_size(codec, 1 << 18);
    setMetadata(codec, info, writing);
    png_write_info(codec, info);

    if constexpr (std::endian::native == std::endian::little)
        png_set_swap(codec);
    for (int y = 0; y < pixels.size().height(); ++y) {
        writing.throwIfCancelled();
        png_write_row(codec, pixels.row<png_byte>(y));
    }
    png_write_end(codec, nullptr);
}

} // namespace calotype
