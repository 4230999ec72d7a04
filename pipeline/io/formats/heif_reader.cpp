#include "pipeline/core/text.h"
#include "pipeline/io/formats/heif.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"

#include <QScopeGuard>
#include <QtEndian>

namespace calotype {
namespace {

// libheif names whatever it misses first, so only the boxes' sizes show that the file has lost its end.
bool endsInsideABox(QByteArrayView rest)
{
    while (rest.size() >= 16) {
        quint64 size = qFromBigEndian<quint32>(rest.data());
        if (size == 1)
            size = qFromBigEndian<quint64>(rest.data() + 8);
        if (size < 8 || size >= quint64(rest.size()))
            return size > quint64(rest.size());
        rest = rest.sliced(qsizetype(size));
    }
    return true;
}

void check(const heif_error &error, QByteArrayView bytes)
{
    if (error.code == heif_error_Ok)
        return;
    if (error.subcode == heif_suberror_End_of_data || error.subcode == heif_suberror_No_meta_box ||
        endsInsideABox(bytes))
        throw cutOff();
    const QString cause = QString::fromUtf8(error.message).simplified();
    if (error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype)
        throw Error(Text::tr("this kind of HEIF file is not supported (%1)").arg(cause));
    throw damaged(cause);
}

// Stretches a plane of any depth over the range of one channel of `pixels`.
template <typename Value>
void copyPlane(const heif_image *image, heif_channel plane, const Bitmap &pixels, int channel)
{
    if (QSize(heif_image_get_width(image, plane), heif_image_get_height(image, plane)) != pixels.size())
        throw damaged(Text::tr("its channels differ in size"));
    int stride = 0;
    const std::uint8_t *row = heif_image_get_plane_readonly(image, plane, &stride);
    const int bits = heif_image_get_bits_per_pixel_range(image, plane);
    const float scale = float(fullScale<Value>) / float((1 << bits) - 1);
    for (int y = 0; y < pixels.size().height(); ++y, row += stride) {
        Value *out = pixels.row<Value>(y) + channel;
        for (int x = 0; x < pixels.size().width(); ++x, out += pixels.channels()) {
            const float value = bits > 8 ? reinterpret_cast<const quint16 *>(row)[x] : row[x];
            *out = Value(std::min<float>(value * scale + 0.5F, fullScale<Value>));
        }
    }
}

Bitmap interleaved(const heif_image *image, const std::vector<heif_channel> &planes)
{
    const bool deep = heif_image_get_bits_per_pixel_range(image, planes[0]) > 8;
    Bitmap pixels(checkedSize(heif_image_get_width(image, planes[0]), heif_image_get_height(image, planes[0])),
                  int(planes.size()), deep ? Sample::UInt16 : Sample::UInt8);
    for (int channel = 0; channel < pixels.channels(); ++channel)
        (deep ? copyPlane<quint16> : copyPlane<quint8>)(image, planes[channel], pixels, channel);
    return pixels;
}

// From the container's colour box, or else from the coded picture's own header.
void assignCodePoints(Source &source, const heif_image_handle *handle, const heif_image *image)
{
    heif_color_profile_nclx *codes = nullptr;
    if (heif_image_handle_get_nclx_color_profile(handle, &codes).code != heif_error_Ok &&
        heif_image_get_nclx_color_profile(image, &codes).code != heif_error_Ok)
        return;
    const auto release = qScopeGuard([&] { heif_nclx_color_profile_free(codes); });
    const Primaries primaries{{codes->color_primary_red_x, codes->color_primary_red_y},
                              {codes->color_primary_green_x, codes->color_primary_green_y},
                              {codes->color_primary_blue_x, codes->color_primary_blue_y},
                              {codes->color_primary_white_x, codes->color_primary_white_y}};
    assignCodedProfile(source, primaries.green.y > 0 ? primaries : srgbPrimaries,
                       Transfer(codes->transfer_characteristics));
}

} // namespace

Source readHeif(const QByteArray &bytes)
{
    const auto context = newHeifContext();
    // libheif's own limit would call a long panorama damaged. It holds again for the parts of the picture.
    heif_context_set_maximum_image_size_limit(context.get(), std::numeric_limits<int>::max());
    check(heif_context_read_from_memory_without_copy(context.get(), bytes.data(), bytes.size(), nullptr), bytes);
    heif_image_handle *handle = nullptr;
    check(heif_context_get_primary_image_handle(context.get(), &handle), bytes);
    const auto releaseHandle = qScopeGuard([&] { heif_image_handle_release(handle); });
    const QSize size = checkedSize(heif_image_handle_get_width(handle), heif_image_handle_get_height(handle));
    constexpr int usualLimit = 32768;
    constexpr int largestTile = 1024; // A grid's tiles may reach beyond the picture.
    heif_context_set_maximum_image_size_limit(
        context.get(), std::max({usualLimit, size.width() + largestTile, size.height() + largestTile}));

    // libheif crops, turns and mirrors as the container says. EXIF's orientation only repeats that, and is ignored.
    heif_image *image = nullptr;
    check(heif_decode_image(handle, &image, heif_colorspace_RGB, heif_chroma_444, nullptr), bytes);
    const auto releaseImage = qScopeGuard([&] { heif_image_release(image); });

    QByteArray icc(qsizetype(heif_image_handle_get_raw_color_profile_size(handle)), 0);
    if (!icc.isEmpty())
        check(heif_image_handle_get_raw_color_profile(handle, icc.data()), bytes);
    const bool grey = icc.mid(16, 4) == "GRAY";

    Source source;
    source.hasAlpha =
        heif_image_has_channel(image, heif_channel_Alpha) != 0 && heif_image_handle_has_alpha_channel(handle) != 0;
    std::vector planes(heifRgbChannels.begin(), heifRgbChannels.begin() + (grey ? 1 : 3));
    if (source.hasAlpha)
        planes.push_back(heif_channel_Alpha);
    source.pixels = interleaved(image, planes);
    if (source.hasAlpha && heif_image_handle_is_premultiplied_alpha(handle))
        unpremultiply(source.pixels);
    if (icc.isEmpty())
        assignCodePoints(source, handle, image);
    else
        assignProfile(source, grey ? Profile::Model::Grey : Profile::Model::Rgb, icc);
    return source;
}

} // namespace calotype
