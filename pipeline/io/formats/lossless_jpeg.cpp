#include "pipeline/io/formats/lossless_jpeg.h"

#include "pipeline/core/error.h"
#include "pipeline/io/formats/jpeg.h"

#include <QScopeGuard>

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

namespace calotype {

#if LIBJPEG_TURBO_VERSION_NUMBER >= 3000000
namespace {

[[noreturn]] void fail(j_common_ptr codec)
{
    throw Error(jpegMessage(codec));
}

void failOnWarning(j_common_ptr codec, int level)
{
    if (level < 0)
        fail(codec);
}

// One scan of whole samples, with no subsampling and no restarts.
bool isPlain(const jpeg_decompress_struct &codec)
{
    return codec.data_precision > 8 && codec.comps_in_scan == codec.num_components && codec.max_h_samp_factor == 1 &&
           codec.max_v_samp_factor == 1 && codec.restart_interval == 0 && codec.Al == 0;
}

bool readSamples(jpeg_decompress_struct &codec, std::span<quint16> samples)
{
    std::vector<J16SAMPLE> row(std::size_t(codec.output_width) * codec.output_components);
    while (!samples.empty()) {
        J16SAMPROW wide = row.data();
        auto *narrow = reinterpret_cast<J12SAMPROW>(wide);
        if (codec.data_precision > 12)
            jpeg16_read_scanlines(&codec, &wide, 1);
        else
            jpeg12_read_scanlines(&codec, &narrow, 1);
        // A sample beyond the precision shows damage, which LibRaw counts.
        if (codec.data_precision < 16 &&
            std::reduce(row.begin(), row.end(), 0, std::bit_or()) >> codec.data_precision != 0)
            return false;
        const std::size_t count = std::min(row.size(), samples.size());
        std::copy_n(row.begin(), count, samples.begin());
        samples = samples.subspan(count);
    }
    return true;
}

} // namespace

bool decodePlainLosslessJpeg(QByteArrayView jpeg, const Bitmap &out)
{
    jpeg_error_mgr errors{};
    jpeg_decompress_struct codec{};
    codec.err = jpeg_std_error(&errors);
    errors.error_exit = fail;
    errors.emit_message = failOnWarning;
    const auto destroy = qScopeGuard([&] { jpeg_destroy_decompress(&codec); });
    try {
        jpeg_create_decompress(&codec);
        jpeg_mem_src(&codec, reinterpret_cast<const unsigned char *>(jpeg.data()), jpeg.size());
        jpeg_read_header(&codec, TRUE);
        if (!isPlain(codec) || codec.Ss == 0) // Only a lossless JPEG names a predictor there.
            return false;
        codec.jpeg_color_space = codec.out_color_space = JCS_UNKNOWN; // The components are not colours to convert.
        jpeg_start_decompress(&codec);
        return readSamples(codec, {out.row<quint16>(0), out.rowBytes() / sizeof(quint16) * out.size().height()});
    } catch (const Error &) {
        return false;
    }
}
#else
bool decodePlainLosslessJpeg(QByteArrayView /*jpeg*/, const Bitmap & /*out*/)
{
    return false;
}
#endif

} // namespace calotype
