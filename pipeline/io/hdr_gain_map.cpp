#include "pipeline/io/hdr_gain_map.h"

#include "pipeline/core/error.h"
#include "pipeline/core/parallel.h"
#include "pipeline/core/text.h"
#include "pipeline/io/source.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// False for NaN.
bool isWithin(float value, float low, float high)
{
    return value >= low && value <= high;
}

void checkFigures(const HdrGainMap &map)
{
    constexpr float mostStops = 16;
    const kernels::GainCoding &coding = map.coding;
    if (map.fullHeadroom < map.baseHeadroom)
        throw Error(Text::tr("it leads from HDR to an ordinary picture"));
    bool isSound = isWithin(map.baseHeadroom, 0, mostStops) && isWithin(map.fullHeadroom, 0, mostStops);
    for (int channel = 0; channel < 3; ++channel)
        isSound &= isWithin(coding.low[channel], -2 * mostStops, mostStops) &&
                   isWithin(coding.high[channel], coding.low[channel], mostStops) &&
                   isWithin(coding.gamma[channel], 0.01F, 100) && isWithin(coding.baseOffset[channel], -1, 1) &&
                   isWithin(coding.hdrOffset[channel], -1, 1);
    if (!isSound || (map.toWorking && !map.toWorking->isInvertible()))
        throw Error(Text::tr("its figures make no sense"));
}

} // namespace

float HdrGainMap::weightFor(float headroom) const
{
    return std::clamp((headroom - baseHeadroom) / std::max(fullHeadroom - baseHeadroom, 1e-6F), 0.0F, 1.0F);
}

HdrGainMap HdrGainMap::between(const Bitmap &base, const Profile &profile, const Bitmap &hdr, float headroom)
{
    constexpr float offset = 1.0F / 64;
    const ToneCurve curve = profile.shaper().value_or(Shaper()).curve;
    std::array<float, 256> perBase{};
    for (std::size_t level = 0; level < perBase.size(); ++level)
        perBase[level] = 1 / (curve.linear(float(level) / 255) + offset);
    const int height = base.size().height();
    const auto forEachInRow = [&, peak = std::exp2(headroom)](int y, const auto &use) {
        const auto *plain = base.row<quint8>(y);
        const auto *bright = hdr.row<float>(y);
        for (int x = 0; x < base.size().width(); ++x, plain += base.channels(), bright += hdr.channels()) {
            for (int channel = 0; channel < 3; ++channel) {
                const float light = std::min(std::max(0.0F, bright[channel]), peak);
                use(light, (light + offset) * perBase[plain[channel]]);
            }
        }
    };

    struct Extremes {
        float light = 1;
        float leastGain = 1;
        float mostGain = 1;
    };
    std::vector<Extremes> rows(height);
    forEachInParallel(height, [&](int y, int) {
        Extremes row;
        forEachInRow(y, [&](float light, float gain) {
            row = {std::max(row.light, light), std::min(row.leastGain, gain), std::max(row.mostGain, gain)};
        });
        rows[y] = row;
    });
    // Readers refuse an empty range, and a few stray pixels must not make the steps coarse.
    constexpr float leastStops = 0.1F;
    const float least = std::max(std::log2(std::ranges::min(rows, {}, &Extremes::leastGain).leastGain), -1.0F);
    const float most =
        std::clamp(std::log2(std::ranges::max(rows, {}, &Extremes::mostGain).mostGain), leastStops, headroom + 1.5F);
    // No gain at all falls on a level, so that what is the same in both pictures stays so.
    const float step = (most - least) / 254;
    const float low = std::floor(least / step) * step;

    const auto forAll = [](float value) { return kernels::Floats3{value, value, value}; };
    HdrGainMap map{.pixels = Bitmap(base.size(), 3, Sample::UInt8),
                   .coding = {forAll(low), forAll(low + 255 * step), forAll(1), forAll(offset), forAll(offset)},
                   .fullHeadroom = std::max(std::log2(std::ranges::max(rows, {}, &Extremes::light).light), leastStops)};
    forEachInParallel(height, [&](int y, int) {
        auto *out = map.pixels.row<quint8>(y);
        forEachInRow(y, [&](float, float gain) {
            *out++ = quint8(std::clamp((std::log2(gain) - low) / step + 0.5F, 0.0F, 255.0F));
        });
    });
    return map;
}

void checkGainMapSize(QSize map, QSize base)
{
    // As when another program has cropped or turned the picture, and kept the map. Both sides may have been rounded.
    const double across = double(map.width()) / base.width();
    const double down = double(map.height()) / base.height();
    const double slack = 0.02 * std::max(across, down) + 2.0 / base.width() + 2.0 / base.height();
    if (map.isEmpty() || std::max(across, down) > 2 || std::abs(across - down) > slack)
        throw Error(Text::tr("its %1 × %2 pixels do not fit the picture").arg(map.width()).arg(map.height()));
}

void attachGainMap(Source &source, const std::function<std::optional<HdrGainMap>()> &read)
{
    const QString failure = failureOf([&] {
        std::optional<HdrGainMap> map = read();
        if (!map)
            return;
        checkFigures(*map);
        if (map->pixels.channels() != 1 && map->pixels.channels() != 3)
            throw Error(Text::tr("it is neither grey nor RGB"));
        source.gainMap = std::make_shared<const HdrGainMap>(*std::move(map));
    });
    if (!failure.isEmpty())
        source.notices += Text::tr("Its HDR gain map cannot be used, so it is an ordinary photo: %1.").arg(failure);
}

} // namespace calotype
