#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/formats/heif.h"
#include "pipeline/io/formats/writers.h"
#include "pipeline/io/hidden_pixels.h"

#include <QScopeGuard>
#include <QThread>

#include <cmath>

namespace calotype {
namespace {

void check(const heif_error &error)
{
    if (error.code != heif_error_Ok)
        throw Error(QString::fromUtf8(error.message).simplified());
}

template <typename Value>
void addPlane(heif_image *image, heif_channel plane, const Bitmap &pixels, int channel, int bits)
{
    check(heif_image_add_plane(image, plane, pixels.size().width(), pixels.size().height(), bits));
    int stride = 0;
    std::uint8_t *row = heif_image_get_plane(image, plane, &stride);
    const unsigned highest = (1U << bits) - 1;
    for (int y = 0; y < pixels.size().height(); ++y, row += stride) {
        const Value *in = pixels.row<Value>(y) + channel;
        for (int x = 0; x < pixels.size().width(); ++x, in += pixels.channels())
            reinterpret_cast<Value *>(row)[x] = Value((*in * highest + fullScale<Value> / 2) / fullScale<Value>);
    }
}

std::shared_ptr<heif_image> imageOf(const Writing &writing)
{
    // AV1 knows nothing of alpha, and would smear hidden black over the visible edge.
    const Bitmap pixels = writing.hasAlpha() ? withHiddenFilled(writing.pixels) : writing.pixels;
    heif_image *image = nullptr;
    check(
        heif_image_create(pixels.size().width(), pixels.size().height(), heif_colorspace_RGB, heif_chroma_444, &image));
    std::shared_ptr<heif_image> owner(image, heif_image_release);
    for (int channel = 0; channel < pixels.channels(); ++channel) {
        const heif_channel plane = channel < 3 ? heifRgbChannels[channel] : heif_channel_Alpha;
        (writing.bits > 8 ? addPlane<quint16> : addPlane<quint8>)(image, plane, pixels, channel, writing.bits);
    }
    if (writing.pq) {
#if LIBHEIF_HAVE_VERSION(1, 17, 0)
        const heif_content_light_level levels{quint16(std::ceil(writing.pq->brightest)),
                                              quint16(std::ceil(writing.pq->mean))};
        heif_image_set_content_light_level(image, &levels);
#endif
    } else {
        const QByteArray icc = writing.encoding.profile.icc();
        check(heif_image_set_raw_color_profile(image, "prof", icc.data(), icc.size()));
    }
    return owner;
}

std::shared_ptr<heif_encoder> encoderFor(heif_context *context, const Writing &writing)
{
    if (!heif_have_encoder_for_format(heif_compression_AV1))
        throw Error(Text::tr("libheif has no AV1 encoder to write AVIF with: install one (on Debian and Ubuntu, the "
                             "package libheif-plugin-aomenc)"));
    heif_encoder *encoder = nullptr;
    check(heif_context_get_encoder_for_format(context, heif_compression_AV1, &encoder));
    std::shared_ptr<heif_encoder> owner(encoder, heif_encoder_release);
    check(heif_encoder_set_lossy_quality(encoder, writing.encoding.quality));
    // Only hints: which of them there are depends on the AV1 library behind libheif.
    heif_encoder_set_parameter_string(encoder, "chroma", writing.hasFullChroma() ? "444" : "420");
    heif_encoder_set_parameter_integer(encoder, "speed", 8);
    heif_encoder_set_parameter_integer(encoder, "threads", std::clamp(QThread::idealThreadCount(), 2, 16));
    return owner;
}

} // namespace

// More readers take 10 than 12, but libheif 1.15 cannot write them.
int avifPqBits()
{
    return LIBHEIF_HAVE_VERSION(1, 23, 0) ? 10 : 12;
}

void writeAvif(const Writing &writing)
{
    const auto context = newHeifContext();
    const auto image = imageOf(writing);

    // The code points say how to get back to RGB. What that RGB means is left to the profile, unless it is sRGB.
    const std::shared_ptr<heif_color_profile_nclx> codes(heif_nclx_color_profile_alloc(), heif_nclx_color_profile_free);
    const bool srgb = writing.encoding.profile.isSrgb();
    codes->color_primaries = srgb ? heif_color_primaries_ITU_R_BT_709_5 : heif_color_primaries_unspecified;
    codes->transfer_characteristics =
        srgb ? heif_transfer_characteristic_IEC_61966_2_1 : heif_transfer_characteristic_unspecified;
    codes->matrix_coefficients = heif_matrix_coefficients_ITU_R_BT_601_6;
    if (writing.pq) {
        codes->color_primaries = heif_color_primaries_ITU_R_BT_2020_2_and_2100_0;
        codes->transfer_characteristics = heif_transfer_characteristic_ITU_R_BT_2100_0_PQ;
        codes->matrix_coefficients = heif_matrix_coefficients_ITU_R_BT_2020_2_non_constant_luminance;
    }
    codes->full_range_flag = 1;
    check(heif_image_set_nclx_color_profile(image.get(), codes.get()));
    const std::shared_ptr<heif_encoding_options> options(heif_encoding_options_alloc(), heif_encoding_options_free);
    options->output_nclx_profile = codes.get();
    options->save_two_colr_boxes_when_ICC_and_nclx_available = 1;
    options->macOS_compatibility_workaround_no_nclx_profile = 0;

    writing.throwIfCancelled();
    heif_image_handle *handle = nullptr;
    check(heif_context_encode_image(context.get(), image.get(), encoderFor(context.get(), writing).get(), options.get(),
                                    &handle));
    const auto release = qScopeGuard([&] { heif_image_handle_release(handle); });
    if (const QByteArray exif = writing.metadata.exif(Metadata::anySize); !exif.isEmpty())
        check(heif_context_add_exif_metadata(context.get(), handle, exif.data(), int(exif.size())));
    if (const QByteArray xmp = writing.metadata.xmp(Metadata::anySize); !xmp.isEmpty())
        check(heif_context_add_XMP_metadata(context.get(), handle, xmp.data(), int(xmp.size())));

    heif_writer writer{1, [](heif_context *, const void *data, std::size_t size, void *to) {
                           static_cast<const Writing *>(to)->write(data, qint64(size));
                           return heif_error{heif_error_Ok, heif_suberror_Unspecified, ""};
                       }};
    check(heif_context_write(context.get(), &writer, const_cast<Writing *>(&writing)));
}

} // namespace calotype
