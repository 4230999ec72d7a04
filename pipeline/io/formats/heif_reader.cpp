#include "pipeline/core/text.h"
#include "pipeline/io/code_points.h"
#include "pipeline/io/formats/hdr_metadata.h"
#include "pipeline/io/formats/heif.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"

#include <QScopeGuard>
#include <QtEndian>

namespace calotype {
namespace {

// The last of the file's boxes that has a header, as far as the file holds it.
struct LastBox {
    QByteArrayView bytes;
    bool isWhole = false;
};

LastBox lastBoxOf(QByteArrayView rest)
{
    while (rest.size() >= 16) {
        quint64 size = qFromBigEndian<quint32>(rest.data());
        if (size == 1)
            size = qFromBigEndian<quint64>(rest.data() + 8);
        if (size < 8 || size >= quint64(rest.size()))
            return {rest, size <= quint64(rest.size())};
        rest = rest.sliced(qsizetype(size));
    }
    return {rest, false};
}

// What a newer libheif reads: pictures that share an auxiliary one, as all from iOS 18 on do, and very long ones.
bool needsNewerLibrary(const heif_error &error)
{
    return !LIBHEIF_HAVE_VERSION(1, 19, 0) && (QByteArray(error.message).contains("Too many auxiliary image") ||
                                               error.subcode == heif_suberror_Security_limit_exceeded);
}

void check(const heif_error &error, QByteArrayView bytes)
{
    if (error.code == heif_error_Ok)
        return;
    // libheif names whatever it misses first, so only the boxes' sizes show that the file has lost its end.
    if (error.subcode == heif_suberror_End_of_data || error.subcode == heif_suberror_No_meta_box ||
        !lastBoxOf(bytes).isWhole)
        throw cutOff();
    const QString cause = QString::fromUtf8(error.message).simplified();
    if (needsNewerLibrary(error))
        throw Error(Text::tr("this kind of HEIF file is not supported by libheif %1 (%2); for a newer libheif, build "
                             "Calotype with ./run where micromamba is installed")
                        .arg(QString::fromLatin1(heif_get_version()), cause));
    if (error.code == heif_error_Plugin_loading_error || error.subcode == heif_suberror_Unsupported_codec)
        throw Error(
            Text::tr("this kind of HEIF file is not supported by the installed decoders (%1); Debian and Ubuntu "
                     "have libheif-plugin-libde265 for HEIC, and libheif-plugin-dav1d for AVIF")
                .arg(cause));
    if (error.code == heif_error_Unsupported_feature || error.code == heif_error_Unsupported_filetype ||
        error.subcode == heif_suberror_Security_limit_exceeded)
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
CodePoints codePointsOf(const heif_image_handle *handle, const heif_image *image)
{
    heif_color_profile_nclx *codes = nullptr;
    if (heif_image_handle_get_nclx_color_profile(handle, &codes).code != heif_error_Ok &&
        heif_image_get_nclx_color_profile(image, &codes).code != heif_error_Ok)
        return {};
    const auto release = qScopeGuard([&] { heif_nclx_color_profile_free(codes); });
    return {codes->color_primaries, codes->transfer_characteristics};
}

// The first block of a type, or nothing.
QByteArray metadataOf(const heif_image_handle *handle, const char *type)
{
    heif_item_id id = 0;
    if (heif_image_handle_get_list_of_metadata_block_IDs(handle, type, &id, 1) < 1)
        return {};
    QByteArray block(qsizetype(heif_image_handle_get_metadata_size(handle, id)), 0);
    return heif_image_handle_get_metadata(handle, id, block.data()).code == heif_error_Ok ? block : QByteArray();
}

bool isAppleGainMap(const heif_image_handle *handle)
{
    const char *type = nullptr;
    if (heif_image_handle_get_auxiliary_type(handle, &type).code != heif_error_Ok)
        return false;
    const bool isOne = qstrcmp(type, "urn:com:apple:photo:2020:aux:hdrgainmap") == 0;
#if LIBHEIF_HAVE_VERSION(1, 19, 0)
    heif_image_handle_release_auxiliary_type(handle, &type);
#else
    std::free(const_cast<char *>(type));
#endif
    return isOne;
}

// Apple's is one of the picture's auxiliary ones, and libheif sets it upright too.
std::optional<HdrGainMap> gainMapOf(const heif_image_handle *base, QSize size, const heif_decoding_options *options,
                                    QByteArrayView bytes)
{
    std::vector<heif_item_id> ids(heif_image_handle_get_number_of_auxiliary_images(base, 0));
    heif_image_handle_get_list_of_auxiliary_image_IDs(base, 0, ids.data(), int(ids.size()));
    for (const heif_item_id id : ids) {
        heif_image_handle *handle = nullptr;
        if (heif_image_handle_get_auxiliary_image_handle(base, id, &handle).code != heif_error_Ok)
            continue;
        const auto releaseHandle = qScopeGuard([&] { heif_image_handle_release(handle); });
        if (!isAppleGainMap(handle))
            continue;
        checkGainMapSize({heif_image_handle_get_width(handle), heif_image_handle_get_height(handle)}, size);
        heif_image *image = nullptr;
        check(heif_decode_image(handle, &image, heif_colorspace_undefined, heif_chroma_undefined, options), bytes);
        const auto releaseImage = qScopeGuard([&] { heif_image_release(image); });
        const heif_channel plane = heif_image_has_channel(image, heif_channel_Y) ? heif_channel_Y : heif_channel_G;
        if (!heif_image_has_channel(image, plane))
            throw Error(Text::tr("it is neither grey nor RGB"));
        const Bitmap samples({heif_image_get_width(image, plane), heif_image_get_height(image, plane)}, 1,
                             Sample::UInt8);
        copyPlane<quint8>(image, plane, samples, 0);
        return appleGainMap(samples, metadataOf(handle, "mime").replace('\0', ' '), metadataOf(base, "Exif"));
    }
    return {};
}

Source decoded(const QByteArray &bytes)
{
    const auto context = newHeifContext();
    // Our own limit comes first, for its message. libheif's then holds for the parts of the picture.
    constexpr int libheifsLimit = 32768;
    heif_context_set_maximum_image_size_limit(context.get(), std::numeric_limits<int>::max());
    check(heif_context_read_from_memory_without_copy(context.get(), bytes.data(), bytes.size(), nullptr), bytes);
    heif_image_handle *handle = nullptr;
    check(heif_context_get_primary_image_handle(context.get(), &handle), bytes);
    const auto releaseHandle = qScopeGuard([&] { heif_image_handle_release(handle); });
    checkedSize(heif_image_handle_get_width(handle), heif_image_handle_get_height(handle));
    heif_context_set_maximum_image_size_limit(context.get(), libheifsLimit);

    const std::shared_ptr<heif_decoding_options> options(heif_decoding_options_alloc(), heif_decoding_options_free);
#if LIBHEIF_HAVE_VERSION(1, 23, 0)
    options->output_image_nclx_profile_passthrough = 1; // Or it would call every picture sRGB.
    options->autocorrect_broken_input = 1;              // Sony's cameras state the wrong range.
#endif
    // libheif crops, turns and mirrors as the container says. EXIF's orientation only repeats that, and is ignored.
    heif_image *image = nullptr;
    check(heif_decode_image(handle, &image, heif_colorspace_RGB, heif_chroma_444, options.get()), bytes);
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
    // Beside PQ or HLG, a profile is only a stand-in for programs that know neither.
    if (const CodePoints codes = codePointsOf(handle, image); icc.isEmpty() || isHdr(Transfer(codes.transfer)))
        assignCodedProfile(source, codes);
    else
        assignProfile(source, grey ? Profile::Model::Grey : Profile::Model::Rgb, icc);
    if (!source.sceneReferred)
        attachGainMap(source, [&] { return gainMapOf(handle, source.pixels.size(), options.get(), bytes); });
    return source;
}

// HEVC and AV1 decoders make a picture of whatever they are given, though neither code ends in zeros. Metadata may, so
// the test is whether other bytes in their place change the picture.
bool dependsOnZerosAtEnd(const QByteArray &bytes, const Bitmap &pixels)
{
    constexpr qsizetype suspicious = 32;
    const QByteArrayView box = lastBoxOf(bytes).bytes;
    const qsizetype zeros = zerosAtEnd(box);
    if (zeros < suspicious || !box.sliced(4).startsWith("mdat"))
        return false;
    try {
        const Bitmap other = decoded(bytes.chopped(zeros) + QByteArray(zeros, 'U')).pixels;
        return other.size() != pixels.size() || other.pixelBytes() != pixels.pixelBytes() ||
               std::memcmp(other.row(0), pixels.row(0), pixels.rowBytes() * pixels.size().height()) != 0;
    } catch (const Error &) {
        return true;
    }
}

} // namespace

Source readHeif(const QByteArray &bytes)
{
    Source source = decoded(bytes);
    if (dependsOnZerosAtEnd(bytes, source.pixels))
        throw endsInZeros();
    return source;
}

} // namespace calotype
