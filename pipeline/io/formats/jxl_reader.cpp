#include "pipeline/core/text.h"
#include "pipeline/io/code_points.h"
#include "pipeline/io/formats/jxl.h"
#include "pipeline/io/formats/readers.h"
#include "pipeline/io/reading.h"

#include <QThread>

#include <jxl/decode_cxx.h>
#include <jxl/thread_parallel_runner_cxx.h>

namespace calotype {
namespace {

void check(bool succeeded)
{
    if (!succeeded)
        throw damaged(Text::tr("it cannot be decoded as JPEG XL"));
}

void advance(JxlDecoder *decoder, JxlDecoderStatus expected)
{
    const JxlDecoderStatus status = JxlDecoderProcessInput(decoder);
    if (status == JXL_DEC_NEED_MORE_INPUT)
        throw cutOff();
    check(status == expected);
}

// Before libjxl 0.9, the calls that ask about colour had a further argument.
template <typename Function, typename... Results>
bool askColour(Function function, const JxlDecoder *decoder, JxlColorProfileTarget target, Results... results)
{
#if JPEGXL_NUMERIC_VERSION < JPEGXL_COMPUTE_NUMERIC_VERSION(0, 9, 0)
    return function(decoder, nullptr, target, results...) == JXL_DEC_SUCCESS;
#else
    return function(decoder, target, results...) == JXL_DEC_SUCCESS;
#endif
}

QByteArray profileOf(const JxlDecoder *decoder)
{
    std::size_t size = 0;
    if (!askColour(JxlDecoderGetICCProfileSize, decoder, JXL_COLOR_PROFILE_TARGET_DATA, &size))
        return {};
    QByteArray icc(qsizetype(size), 0);
    askColour(JxlDecoderGetColorAsICCProfile, decoder, JXL_COLOR_PROFILE_TARGET_DATA,
              reinterpret_cast<std::uint8_t *>(icc.data()), size);
    return icc;
}

// A lossy picture with an ICC profile is delivered in linear sRGB, where only floats hold its shadows and its gamut.
Sample sampleFor(const JxlBasicInfo &info, bool hasIcc)
{
    if (info.exponent_bits_per_sample > 0 || (hasIcc && !info.uses_original_profile))
        return Sample::Float32;
    return info.bits_per_sample > 8 || !info.uses_original_profile ? Sample::UInt16 : Sample::UInt8;
}

Primaries primariesOf(const JxlColorEncoding &colour)
{
    const auto point = [](const double *xy) { return Chromaticity{xy[0], xy[1]}; };
    return {point(colour.primaries_red_xy), point(colour.primaries_green_xy), point(colour.primaries_blue_xy),
            point(colour.white_point_xy)};
}

} // namespace

Source readJxl(const QByteArray &bytes)
{
    const JxlThreadParallelRunnerPtr runner = JxlThreadParallelRunnerMake(nullptr, QThread::idealThreadCount());
    const JxlDecoderPtr owner = JxlDecoderMake(nullptr);
    JxlDecoder *decoder = owner.get();
    JxlDecoderSetParallelRunner(decoder, JxlThreadParallelRunner, runner.get());
    JxlDecoderSubscribeEvents(decoder, JXL_DEC_BASIC_INFO | JXL_DEC_COLOR_ENCODING | JXL_DEC_FULL_IMAGE);
    JxlDecoderSetKeepOrientation(decoder, JXL_TRUE);
    JxlDecoderSetInput(decoder, reinterpret_cast<const std::uint8_t *>(bytes.data()), bytes.size());

    advance(decoder, JXL_DEC_BASIC_INFO);
    JxlBasicInfo info{};
    check(JxlDecoderGetBasicInfo(decoder, &info) == JXL_DEC_SUCCESS);
    const QSize size = checkedSize(info.xsize, info.ysize);
    advance(decoder, JXL_DEC_COLOR_ENCODING);
    JxlColorEncoding colour{};
    const bool hasIcc =
        !askColour(JxlDecoderGetColorAsEncodedProfile, decoder, JXL_COLOR_PROFILE_TARGET_ORIGINAL, &colour);
    const QByteArray icc = profileOf(decoder);
    if (icc.mid(16, 4) == "CMYK")
        throw Error(Text::tr("CMYK is not supported in JPEG XL"));

    Source source;
    source.orientation = Orientation::fromExif(info.orientation); // EXIF's only repeats it, and is ignored.
    source.hasAlpha = info.alpha_bits > 0;
    source.pixels = Bitmap(size, int(info.num_color_channels) + int(source.hasAlpha), sampleFor(info, hasIcc));
    advance(decoder, JXL_DEC_NEED_IMAGE_OUT_BUFFER);
    const JxlPixelFormat format = jxlFormatOf(source.pixels);
    check(JxlDecoderSetImageOutBuffer(decoder, &format, source.pixels.row(0), jxlBytesOf(source.pixels)) ==
          JXL_DEC_SUCCESS);
    advance(decoder, JXL_DEC_FULL_IMAGE);

    if (source.hasAlpha && info.alpha_premultiplied)
        unpremultiply(source.pixels);
    const auto transfer = Transfer(colour.transfer_function);
    if (!hasIcc && isHdr(transfer))
        assignCodedProfile(source, primariesOf(colour), transfer);
    else
        assignProfile(source, info.num_color_channels == 1 ? Profile::Model::Grey : Profile::Model::Rgb, icc);
    return source;
}

} // namespace calotype
