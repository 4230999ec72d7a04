#include "pipeline/io/code_points.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"
#include "pipeline/metadata/metadata.h"

#include <QScopeGuard>

#include <png.h>

#include <bit>
#include <cmath>

namespace calotype {
namespace {

void readBytes(png_structp codec, png_bytep data, std::size_t size)
{
    auto &rest = *static_cast<QByteArrayView *>(png_get_io_ptr(codec));
    if (qsizetype(size) > rest.size())
        throw cutOff();
    std::memcpy(data, rest.data(), size);
    rest = rest.sliced(size);
}

// Only newer versions of libpng know this chunk, but all hand it over as it is when they are asked to.
constexpr std::array<png_byte, 5> cicpName{'c', 'I', 'C', 'P', 0};

// Whether there is a cICP chunk that can be followed. It comes before all the other colour chunks.
bool assignCodePoints(Source &source, png_structp codec, png_infop info)
{
    png_unknown_chunkp chunks = nullptr;
    const int count = png_get_unknown_chunks(codec, info, &chunks);
    if (count == 0 || chunks->size != 4)
        return false;
    const CodePoints codes{chunks->data[0], chunks->data[1]};
    const bool hasOthers =
        png_get_valid(codec, info, PNG_INFO_iCCP | PNG_INFO_sRGB | PNG_INFO_gAMA | PNG_INFO_cHRM) != 0;
    if (hasOthers && !codes.areKnown())
        return false;
    if (const bool isFullRange = chunks->data[3] != 0; !isFullRange)
        expandNarrowRange(source);
    assignCodedProfile(source, codes);
    return true;
}

// The profile that the other colour chunks amount to, in their order of precedence. Empty for sRGB.
QByteArray profileOf(png_structp codec, png_infop info, bool grey)
{
    png_charp name = nullptr;
    int compression = 0;
    png_bytep data = nullptr;
    png_uint_32 size = 0;
    if (png_get_iCCP(codec, info, &name, &compression, &data, &size))
        return {reinterpret_cast<const char *>(data), size};
    if (png_get_valid(codec, info, PNG_INFO_sRGB))
        return {};

    Primaries primaries = srgbPrimaries;
    auto &[red, green, blue, white] = primaries;
    png_get_cHRM(codec, info, &white.x, &white.y, &red.x, &red.y, &green.x, &green.y, &blue.x, &blue.y);
    // A gamma of 1/2.2 is how programs that do not write the sRGB chunk say sRGB.
    double exponent = 1 / 2.2;
    png_get_gAMA(codec, info, &exponent);
    const ToneCurve curve = std::abs(exponent - 1 / 2.2) < 1e-3 ? srgbCurve : ToneCurve{float(1 / exponent)};
    const Profile profile = grey ? Profile::grey(curve) : Profile::fromPrimaries(primaries, curve);
    return profile.isSrgb() ? QByteArray() : profile.icc();
}

} // namespace

Source readPng(const QByteArray &bytes)
{
    png_structp codec = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp, const char *text) { throw damaged(QString::fromLatin1(text)); },
        [](png_structp, const char *) {});
    png_infop info = png_create_info_struct(codec);
    const auto destroy = qScopeGuard([&] { png_destroy_read_struct(&codec, &info, nullptr); });
    if (!info)
        throw std::bad_alloc();
    QByteArrayView rest = bytes;
    png_set_read_fn(codec, &rest, readBytes);
    png_set_user_limits(codec, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(codec, PNG_HANDLE_CHUNK_ALWAYS, cicpName.data(), 1);
    png_read_info(codec, info);
    const QSize size = checkedSize(png_get_image_width(codec, info), png_get_image_height(codec, info));

    png_set_expand(codec); // Palettes, depths under 8, and tRNS.
    if constexpr (std::endian::native == std::endian::little)
        png_set_swap(codec);
    const int passes = png_set_interlace_handling(codec);
    png_read_update_info(codec, info);

    Source source;
    const Sample sample = png_get_bit_depth(codec, info) == 16 ? Sample::UInt16 : Sample::UInt8;
    source.pixels = Bitmap(size, png_get_channels(codec, info), sample);
    for (int pass = 0; pass < passes; ++pass)
        for (int y = 0; y < size.height(); ++y)
            png_read_row(codec, source.pixels.row<png_byte>(y), nullptr);
    png_read_end(codec, info);

    png_bytep exif = nullptr;
    png_uint_32 exifSize = 0;
    if (png_get_eXIf_1(codec, info, &exifSize, &exif))
        source.orientation = Orientation::fromExif(ExifHints::of({exif, exifSize}).orientation);
    source.hasAlpha = source.pixels.channels() % 2 == 0;
    const bool grey = source.pixels.channels() <= 2;
    if (!assignCodePoints(source, codec, info))
        assignProfile(source, grey ? Profile::Model::Grey : Profile::Model::Rgb, profileOf(codec, info, grey));
    return source;
}

} // namespace calotype
