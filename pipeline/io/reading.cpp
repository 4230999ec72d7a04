#include "pipeline/io/reading.h"

#include "pipeline/core/text.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace calotype {
namespace {

constexpr qint64 mostMegapixels = 1000;

std::optional<Profile> soundProfile(const QByteArray &icc)
{
    if (icc.isEmpty())
        return {};
    try {
        return Profile::fromIcc(icc);
    } catch (const Error &) {
        return {}; // The picture is still worth opening.
    }
}

template <typename Value>
Value toSample(float value)
{
    if constexpr (std::is_integral_v<Value>)
        value = std::min<float>(value + 0.5F, fullScale<Value>);
    return Value(value);
}

// As if the inks were ideal filters for red, green and blue.
template <typename Value>
Bitmap inksToRgb(const Bitmap &inks)
{
    constexpr float full = fullScale<Value>;
    Bitmap rgb(inks.size(), inks.channels() - 1, inks.sample());
    for (int y = 0; y < inks.size().height(); ++y) {
        const Value *in = inks.row<Value>(y);
        auto *out = rgb.row<Value>(y);
        for (int x = 0; x < inks.size().width(); ++x, in += inks.channels(), out += rgb.channels()) {
            for (int channel = 0; channel < 3; ++channel)
                out[channel] = toSample<Value>((full - in[channel]) * (full - in[3]) / full);
            std::copy(in + 4, in + inks.channels(), out + 3);
        }
    }
    return rgb;
}

std::span<float> samplesAt(const Bitmap &pixels, int x, int y)
{
    return {pixels.row<float>(y) + qsizetype(x) * pixels.channels(), std::size_t(pixels.channels())};
}

bool isSound(float sample, std::span<const float> pixel)
{
    const auto outweighs = [sample](float other) { return std::isfinite(other) && other >= -sample; };
    return std::isfinite(sample) && (sample >= -1 || std::ranges::any_of(pixel, outweighs));
}

// Infinity is mostly a highlight that overflowed, so it takes the brightest neighbour instead of the mean.
float fromNeighbours(const Bitmap &pixels, QPoint place, int channel, bool brightest)
{
    const QRect around = QRect(place - QPoint(1, 1), QSize(3, 3)) & pixels.rect();
    double sum = 0;
    float most = 0;
    int count = 0;
    for (int y = around.top(); y <= around.bottom(); ++y) {
        for (int x = around.left(); x <= around.right(); ++x) {
            if (const std::span<const float> pixel = samplesAt(pixels, x, y); isSound(pixel[channel], pixel)) {
                sum += pixel[channel];
                most = std::max(most, pixel[channel]);
                ++count;
            }
        }
    }
    return brightest ? most : float(sum / std::max(count, 1));
}

} // namespace

Error cutOff()
{
    return Error(Text::tr("the file is cut off"));
}

Error damaged(const QString &detail)
{
    return Error(Text::tr("the file is damaged (%1)").arg(detail.simplified()));
}

Error unknownRaw()
{
    return Error(Text::tr("the file is cut off or damaged, or is a raw from a camera that is not supported"));
}

QString decoderErrorsNotice(int count)
{
    return Text::tr("The decoder met %n error(s), so parts of the picture may be wrong.", nullptr, count);
}

Error endsInZeros()
{
    return Error(Text::tr("the file is cut off: it ends in zeros, as after a copy that was interrupted"));
}

qsizetype zerosAtEnd(QByteArrayView bytes)
{
    return std::find_if(bytes.rbegin(), bytes.rend(), [](char byte) { return byte != 0; }) - bytes.rbegin();
}

QSize checkedSize(qint64 width, qint64 height)
{
    if (width < 1 || height < 1)
        throw Error(Text::tr("the picture has no pixels"));
    if (width > mostMegapixels * 1'000'000 / height) {
        throw TooManyPixels(Text::tr("the picture has %1 × %2 pixels, and the limit is %3 megapixels")
                                .arg(width)
                                .arg(height)
                                .arg(mostMegapixels));
    }
    return {int(width), int(height)};
}

void unpremultiply(const Bitmap &pixels)
{
    const int colours = pixels.channels() - 1;
    pixels.forEachPixel([colours]<typename Value>(Value *pixel) {
        const float alpha = pixel[colours];
        if (alpha > 0 && alpha < fullScale<Value>)
            for (int channel = 0; channel < colours; ++channel)
                pixel[channel] = toSample<Value>(float(pixel[channel]) * fullScale<Value> / alpha);
    });
}

void assignProfile(Source &source, Profile::Model model, const QByteArray &embedded)
{
    const std::optional<Profile> profile = soundProfile(embedded);
    const ToneCurve usual = source.pixels.sample() == Sample::Float32 ? ToneCurve{} : srgbCurve;
    if (model == Profile::Model::Lab) {
        source.profile = Profile::lab();
    } else if (profile && profile->model() == model) {
        source.profile = *profile;
    } else if (model == Profile::Model::Grey) {
        // Programs that turn a picture grey often leave its RGB profile in.
        source.profile = Profile::grey(profile && profile->shaper() ? profile->shaper()->curve : usual);
    } else {
        source.profile = Profile::fromPrimaries(srgbPrimaries, usual);
        if (model == Profile::Model::Cmyk) {
            source.pixels = withSampleType(source.pixels.sample(),
                                           [&]<typename Value>(Value) { return inksToRgb<Value>(source.pixels); });
        }
    }
}

void mendBrokenSamples(const Bitmap &pixels)
{
    if (pixels.sample() != Sample::Float32)
        return;
    for (int y = 0; y < pixels.size().height(); ++y) {
        for (int x = 0; x < pixels.size().width(); ++x) {
            const std::span<float> pixel = samplesAt(pixels, x, y);
            for (int channel = 0; channel < pixels.channels(); ++channel)
                if (!isSound(pixel[channel], pixel))
                    pixel[channel] = fromNeighbours(pixels, {x, y}, channel, pixel[channel] > 0);
        }
    }
}

} // namespace calotype
