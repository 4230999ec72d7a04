#include "pipeline/colour/profile.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/formats/jxl.h"
#include "pipeline/io/formats/writers.h"

#include <QThread>

#include <jxl/encode_cxx.h>
#include <jxl/thread_parallel_runner_cxx.h>

namespace calotype {
namespace {

void check(JxlEncoderStatus status)
{
    if (status != JXL_ENC_SUCCESS && status != JXL_ENC_NEED_MORE_OUTPUT)
        throw Error(Text::tr("the picture cannot be encoded as JPEG XL"));
}

const std::uint8_t *octets(const QByteArray &bytes)
{
    return reinterpret_cast<const std::uint8_t *>(bytes.data());
}

// The format's own description of a profile, if it has one. Decoders return a lossy picture to a space that is
// described so, but not to an ICC profile.
std::optional<JxlColorEncoding> describe(const Profile &profile)
{
    const std::optional<Primaries> primaries = primariesOf(profile);
    const ToneCurve curve = profile.shaper().value_or(Shaper()).curve;
    const bool isPower = curve == ToneCurve{curve.gamma} && curve.gamma >= 1;
    if (!primaries || (curve != srgbCurve && !isPower))
        return {};
    JxlColorEncoding colour{};
    JxlColorEncodingSetToSRGB(&colour, JXL_FALSE);
    if (isPower) {
        colour.transfer_function = curve.gamma == 1 ? JXL_TRANSFER_FUNCTION_LINEAR : JXL_TRANSFER_FUNCTION_GAMMA;
        colour.gamma = 1.0 / curve.gamma;
    }
    if (!Profile::fromPrimaries(*primaries, srgbCurve).isSrgb()) {
        const auto set = [](double *xy, Chromaticity point) { std::tie(xy[0], xy[1]) = std::pair(point.x, point.y); };
        colour.primaries = JXL_PRIMARIES_CUSTOM;
        colour.white_point = JXL_WHITE_POINT_CUSTOM;
        set(colour.primaries_red_xy, primaries->red);
        set(colour.primaries_green_xy, primaries->green);
        set(colour.primaries_blue_xy, primaries->blue);
        set(colour.white_point_xy, primaries->white);
    }
    return colour;
}

JxlColorEncoding pqEncoding()
{
    JxlColorEncoding colour{};
    JxlColorEncodingSetToSRGB(&colour, JXL_FALSE);
    colour.primaries = JXL_PRIMARIES_2100;
    colour.transfer_function = JXL_TRANSFER_FUNCTION_PQ;
    colour.rendering_intent = JXL_RENDERING_INTENT_RELATIVE;
    return colour;
}

void addHeader(JxlEncoder *encoder, const Writing &writing)
{
    JxlBasicInfo info{};
    JxlEncoderInitBasicInfo(&info);
    info.xsize = writing.pixels.size().width();
    info.ysize = writing.pixels.size().height();
    info.bits_per_sample = writing.bits;
    info.exponent_bits_per_sample = writing.pixels.sample() == Sample::Float32 ? 8 : 0;
    info.uses_original_profile = int(writing.isLossless());
    if (writing.hasAlpha()) {
        info.num_extra_channels = 1;
        info.alpha_bits = info.bits_per_sample;
        info.alpha_exponent_bits = info.exponent_bits_per_sample;
    }
    if (writing.pq) // What a screen's tone mapping goes by. The format's own figure for an ordinary picture is 255.
        info.intensity_target = std::max(writing.pq->brightest, 255.0F);
    check(JxlEncoderSetBasicInfo(encoder, &info));
    if (const std::optional<JxlColorEncoding> colour = writing.pq ? pqEncoding() : describe(writing.encoding.profile)) {
        check(JxlEncoderSetColorEncoding(encoder, &*colour));
    } else {
        const QByteArray icc = writing.encoding.profile.icc();
        check(JxlEncoderSetICCProfile(encoder, octets(icc), icc.size()));
    }
}

// Not compressed, which more programs read.
void addMetadata(JxlEncoder *encoder, const Metadata &metadata)
{
    if (QByteArray exif = metadata.exif(Metadata::anySize); !exif.isEmpty()) {
        exif.prepend(4, 0); // The offset of the TIFF structure.
        check(JxlEncoderAddBox(encoder, "Exif", octets(exif), exif.size(), JXL_FALSE));
    }
    if (const QByteArray xmp = metadata.xmp(Metadata::anySize); !xmp.isEmpty())
        check(JxlEncoderAddBox(encoder, "xml ", octets(xmp), xmp.size(), JXL_FALSE));
}

void addPixels(JxlEncoder *encoder, const Writing &writing)
{
    JxlEncoderFrameSettings *settings = JxlEncoderFrameSettingsCreate(encoder, nullptr);
    // libjxl's own scale, on which 90 is a just noticeable difference.
    const float distance = 0.1F + 0.09F * float(100 - writing.encoding.quality);
    check(writing.isLossless() ? JxlEncoderSetFrameLossless(settings, JXL_TRUE)
                               : JxlEncoderSetFrameDistance(settings, distance));
    check(JxlEncoderFrameSettingsSetOption(settings, JXL_ENC_FRAME_SETTING_EFFORT, writing.isLossless() ? 3 : 5));
    const JxlPixelFormat format = jxlFormatOf(writing.pixels);
    check(JxlEncoderAddImageFrame(settings, &format, writing.pixels.row(0), jxlBytesOf(writing.pixels)));
}

} // namespace

void writeJxl(const Writing &writing)
{
    const JxlThreadParallelRunnerPtr runner = JxlThreadParallelRunnerMake(nullptr, QThread::idealThreadCount());
    const JxlEncoderPtr encoder = JxlEncoderMake(nullptr);
    check(JxlEncoderSetParallelRunner(encoder.get(), JxlThreadParallelRunner, runner.get()));
    check(JxlEncoderUseBoxes(encoder.get()));
    addHeader(encoder.get(), writing);
    addMetadata(encoder.get(), writing.metadata);
    addPixels(encoder.get(), writing);
    JxlEncoderCloseInput(encoder.get());

    std::vector<std::uint8_t> buffer(1 << 18);
    for (JxlEncoderStatus status = JXL_ENC_NEED_MORE_OUTPUT; status != JXL_ENC_SUCCESS;) {
        writing.throwIfCancelled();
        std::uint8_t *next = buffer.data();
        std::size_t room = buffer.size();
        status = JxlEncoderProcessOutput(encoder.get(), &next, &room);
        check(status);
        writing.write(buffer.data(), next - buffer.data());
    }
}

} // namespace calotype
