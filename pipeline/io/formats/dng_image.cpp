#include "pipeline/io/formats/dng_image.h"

#include "pipeline/core/text.h"
#include "pipeline/io/reading.h"

#include <algorithm>

namespace calotype {
namespace {

MosaicPattern patternOf(QSize size, const std::function<int(QPoint)> &colourAt)
{
    MosaicPattern pattern{size};
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            pattern.colours.push_back(colourAt({x, y}));
    return pattern;
}

// Whether they are the same but for where they start.
bool isShifted(const MosaicPattern &pattern, const MosaicPattern &model)
{
    const int width = model.size.width();
    for (int site = 0; pattern.size == model.size && site < std::ssize(model.colours); ++site)
        if (model.from({site % width, site / width}).colours == pattern.colours)
            return true;
    return false;
}

template <typename Out, typename In>
Out linearSample(float aboveBlack, float range, float gain)
{
    // Stored edits know linear DNGs by these very samples, which are cut and not rounded.
    if constexpr (std::is_integral_v<Out>)
        return Out(std::clamp<float>(aboveBlack * gain, 0, fullScale<Out>));
    else // White must be exactly 1, by which later steps know what has clipped. The product can fall just short.
        return (std::is_integral_v<In> ? aboveBlack >= range : aboveBlack == range) ? 1 : aboveBlack * gain;
}

// The DNG specification's "Mapping Raw Values to Linear Reference Values".
template <typename Out>
void makeChannelLinear(const DngImage &image, int channel, const Bitmap &linear)
{
    const BlackLevels &black = image.black[channel];
    const float range = image.white[channel] - black.highest();
    if (!(range > 1e-6F))
        throw damaged(Text::tr("its white level is not above its black level"));
    const auto gain = float(double(fullScale<Out>) / range);
    const bool isEven = black.repeatsEvery(1);
    const float first = black.at({});
    const int channels = linear.channels();
    forEachRow(image.samples, [&]<typename In>(const In *in, int y) {
        Out *out = linear.row<Out>(y);
        for (int x = 0; x < linear.size().width(); ++x) {
            const float level = isEven ? first : black.at(image.area.topLeft() + QPoint(x, y));
            const qsizetype index = qsizetype(x) * channels + channel;
            out[index] = linearSample<Out, In>(float(in[index]) - level, range, gain);
        }
    });
}

} // namespace

int MosaicPattern::at(QPoint site) const
{
    const auto wrapped = [](int index, int period) { return (index % period + period) % period; };
    return colours[wrapped(site.y(), size.height()) * size.width() + wrapped(site.x(), size.width())];
}

MosaicPattern MosaicPattern::from(QPoint corner) const
{
    return patternOf(size, [&](QPoint site) { return at(corner + site); });
}

MosaicPattern MosaicPattern::reduced() const
{
    const auto periodAlong = [this](QPoint step) {
        int period = 1;
        while (from(step * period).colours != colours)
            ++period;
        return period;
    };
    if (isEmpty())
        return {};
    return patternOf({periodAlong({1, 0}), periodAlong({0, 1})}, [this](QPoint site) { return at(site); });
}

int MosaicPattern::bayerBlock() const
{
    const int block = size.width() / 2;
    const auto colourAt = [block](QPoint site) { return site.x() / block + site.y() / block; };
    return block > 0 && isShifted(*this, patternOf({2 * block, 2 * block}, colourAt)) ? block : 0;
}

bool MosaicPattern::isXTrans() const
{
    const auto count = [this](int colour) { return std::ranges::count(colours, colour); };
    return size == QSize(6, 6) && count(0) == 8 && count(1) == 20 && count(2) == 8;
}

QRect DngImage::cropped() const
{
    const QRect stated = crop.translated(area.topLeft());
    return !crop.isEmpty() && stated.intersects(area) ? stated & area : area;
}

void DngImage::trim(const QRect &rect)
{
    if (!samples.isNull())
        samples = samples.part(rect);
    pattern = pattern.from(rect.topLeft());
    area = rect.translated(area.topLeft());
}

void DngImage::makeLinear()
{
    if (black.empty())
        return;
    const bool becomesFloat = samples.sample() == Sample::UInt16 && !pattern.isEmpty();
    const Bitmap linear = becomesFloat ? Bitmap(samples.size(), 1, Sample::Float32) : samples;
    for (int channel = 0; channel < samples.channels(); ++channel) {
        if (linear.sample() == Sample::Float32)
            makeChannelLinear<float>(*this, channel, linear);
        else
            makeChannelLinear<quint16>(*this, channel, linear);
    }
    samples = linear;
    black.clear();
    white.clear();
}

} // namespace calotype
