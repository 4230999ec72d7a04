#include "pipeline/core/text.h"
#include "pipeline/io/formats/jpeg.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/formats/ultra_hdr.h"
#include "pipeline/io/reading.h"
#include "pipeline/metadata/metadata.h"

#include <QScopeGuard>

#include <jerror.h>

#include <algorithm>
#include <bit>

namespace calotype {
namespace {

[[noreturn]] void fail(j_common_ptr codec)
{
    const int code = codec->err->msg_code;
    if (code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED)
        throw Error(Text::tr("12-bit, lossless and hierarchical JPEGs are not supported"));
    throw damaged(jpegMessage(codec));
}

// After these warnings libjpeg would go on and fill the picture with grey. The others lose nothing.
void judgeWarning(j_common_ptr codec, int /*level*/)
{
    const int code = codec->err->msg_code;
    if (code == JWRN_JPEG_EOF)
        throw cutOff();
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
        fail(codec);
}

ExifHints exifHints(const jpeg_decompress_struct &codec)
{
    for (jpeg_saved_marker_ptr marker = codec.marker_list; marker; marker = marker->next) {
        const QByteArrayView data(marker->data, marker->data_length);
        if (marker->marker == JPEG_APP0 + 1 && data.startsWith(jpegExifHeader))
            return ExifHints::of(data.sliced(jpegExifHeader.size()));
    }
    return {};
}

QByteArray embeddedProfile(jpeg_decompress_struct &codec)
{
    JOCTET *data = nullptr;
    unsigned size = 0;
    jpeg_read_icc_profile(&codec, &data, &size);
    const auto release = qScopeGuard([data] { std::free(data); });
    return {reinterpret_cast<const char *>(data), size};
}

Profile::Model modelOf(J_COLOR_SPACE space)
{
    if (space == JCS_GRAYSCALE)
        return Profile::Model::Grey;
    return space == JCS_CMYK ? Profile::Model::Cmyk : Profile::Model::Rgb;
}

} // namespace

Source readJpeg(const QByteArray &bytes)
{
    return readJpegReduced(bytes, JPEG_MAX_DIMENSION);
}

Source readJpegWithGainMap(const QByteArray &bytes)
{
    Source source = readJpeg(bytes);
    attachGainMap(source, [&] { return gainMapInJpeg(bytes, source.pixels.size()); });
    return source;
}

Source readJpegReduced(const QByteArray &bytes, int longEdge)
{
    jpeg_error_mgr errors{};
    jpeg_decompress_struct codec{};
    codec.err = jpeg_std_error(&errors);
    errors.error_exit = fail;
    errors.emit_message = judgeWarning;
    const auto destroy = qScopeGuard([&] { jpeg_destroy_decompress(&codec); });
    jpeg_create_decompress(&codec);
    jpeg_mem_src(&codec, reinterpret_cast<const unsigned char *>(bytes.constData()), bytes.size());
    jpeg_save_markers(&codec, JPEG_APP0 + 1, 0xffff);
    jpeg_save_markers(&codec, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(&codec, TRUE);
    const QSize whole = checkedSize(codec.image_width, codec.image_height);
    codec.scale_num = 1;
    codec.scale_denom = std::bit_floor(std::clamp<unsigned>(std::max(whole.width(), whole.height()) / longEdge, 1, 8));
    if (codec.out_color_space == JCS_UNKNOWN)
        codec.out_color_space = JCS_RGB; // Which libjpeg refuses, giving the reason.

    const ExifHints hints = exifHints(codec);
    QByteArray icc = embeddedProfile(codec);
    if (icc.isEmpty() && hints.adobeRgb)
        icc = Profile::named("adobe-rgb").icc();

    jpeg_start_decompress(&codec);
    const QSize size(int(codec.output_width), int(codec.output_height));
    Source source;
    source.pixels = Bitmap(size, codec.output_components, Sample::UInt8);
    // Adobe's programs store the paper that is left, not the ink.
    const bool inverted = codec.out_color_space == JCS_CMYK && codec.saw_Adobe_marker;
    for (int y = 0; y < size.height(); ++y) {
        auto *row = source.pixels.row<JSAMPLE>(y);
        jpeg_read_scanlines(&codec, &row, 1);
        if (inverted)
            std::transform(row, row + source.pixels.rowBytes(), row, std::bit_not<JSAMPLE>());
    }
    // libjpeg stops at the marker that ends a picture, and would decode zeros in its place without a word.
    constexpr qsizetype readAhead = 16;
    if (zerosAtEnd(bytes) > qsizetype(codec.src->bytes_in_buffer) + readAhead)
        throw endsInZeros();
    source.orientation = Orientation::fromExif(hints.orientation);
    assignProfile(source, modelOf(codec.out_color_space), icc);
    return source;
}

} // namespace calotype
