#include "pipeline/develop/grey_picker.h"

#include "pipeline/core/raster.h"
#include "pipeline/develop/interleaved.h"
#include "pipeline/develop/orientation.h"
#include "pipeline/io/overview.h"

#include <algorithm>
#include <numeric>

namespace calotype {
namespace {

// Samples a few tens of thousands of pixels at most. The step shares no factor with a mosaic's period, so they have
// every colour.
std::vector<QPoint> samplePoints(const QRect &rect)
{
    const auto step = [](int length) {
        int least = length / 200 + 1;
        while (std::gcd(least, 6) > 1)
            ++least;
        return least;
    };
    std::vector<QPoint> points;
    for (int y = rect.top(); y <= rect.bottom(); y += step(rect.height()))
        for (int x = rect.left(); x <= rect.right(); x += step(rect.width()))
            points.emplace_back(x, y);
    return points;
}

Vector3 meanCameraRgb(const Source &source, const std::vector<QPoint> &points)
{
    const Sensor &sensor = *source.sensor;
    const int channels = source.pixels.channels();
    Vector3 sum{};
    Vector3 count{};
    std::size_t clipped = 0;
    for (const QPoint point : points) {
        for (int channel = 0; channel < channels; ++channel) {
            const int colour = channels == 1 ? colourAt(sensor, point) : channel;
            const double level = levelAt(source, point, channel);
            clipped += level > 0.98 ? 1 : 0;
            sum[colour] += level * shadingNear(source, point, colour);
            count[colour] += 1;
        }
    }
    if (clipped > points.size() / 20)
        throw Error(Text::tr("That is overexposed: pick a darker grey"));
    return {sum[0] / count[0], sum[1] / count[1], sum[2] / count[2]};
}

Vector3 meanWorkingRgb(const Source &source, const Profile &profile, const std::vector<QPoint> &points)
{
    const int channels = source.pixels.channels();
    const int colours = channels - int(source.hasAlpha);
    std::vector<float> encoded(profile.channels());
    Vector3 sum{};
    for (const QPoint point : points) {
        const auto valueOf = [&](int channel) {
            return withSampleType(source.pixels.sample(), [&]<typename Value>(Value) {
                return float(source.pixels.row<Value>(point.y())[point.x() * channels + channel]) / fullScale<Value>;
            });
        };
        for (int channel = 0; channel < profile.channels(); ++channel)
            encoded[channel] = valueOf(std::min(channel, colours - 1));
        std::array<float, 3> working{};
        profile.toWorking(encoded.data(), working.data(), 1);
        const double weight = (source.hasAlpha ? valueOf(colours) : 1) / double(points.size());
        for (int channel = 0; channel < 3; ++channel)
            sum[channel] += std::isfinite(weight * working[channel]) ? weight * working[channel] : 0;
    }
    return sum;
}

} // namespace

WhitePoint lightOnGrey(const Source &source, const Development &development, const QRect &part)
{
    const QRect stored = storedRect(source.orientation, source.pixels.size(), part) & source.pixels.rect();
    if (stored.isEmpty())
        throw Error(Text::tr("That is outside the picture"));
    const bool isMosaic = source.sensor && source.pixels.channels() == 1;
    const std::vector<QPoint> points = samplePoints(grown(stored, isMosaic ? 2 : 0) & source.pixels.rect());
    const Vector3 mean = source.sensor ? meanCameraRgb(source, points)
                                       : meanWorkingRgb(source, Interleaved(source, development).profile(), points);
    if (!std::ranges::all_of(mean, [](double level) { return level > 2e-4; }))
        throw Error(Text::tr("That is too dark: pick a lighter grey"));
    return whitePointOf(source, mean);
}

} // namespace calotype
