#include "pipeline/operators/film/grain.h"

#include <algorithm>
#include <numeric>

namespace calotype::film {
namespace {

constexpr int densitySteps = 512;

SampledCurve subLayerByDensity(const SampledCurve &whole, const SampledCurve &layer, bool positive)
{
    std::vector<double> densities = whole.values;
    std::vector<double> heights = layer.values;
    if (positive) {
        std::ranges::reverse(densities);
        std::ranges::reverse(heights);
    }
    // Measured curves wobble.
    std::partial_sum(densities.begin(), densities.end(), densities.begin(),
                     [](double highest, double density) { return std::max(highest, density); });
    densities.front() = 0;
    return SampledCurve::through(densities, heights, densitySteps);
}

} // namespace

Grain::Grain(const Stock &film, double pixel, double size, int seed)
{
    constexpr Vector3 areaByChannel{0.16, 0.2, 0.4}; // Square micrometres.
    constexpr Vector3 areaByLayer{2.5, 1, 0.5};
    const double coverage = std::pow(size * film.grainSize / pixel, 2);
    for (int channel = 0; channel < 3; ++channel) {
        const Vector3 maxima =
            perChannel([&](int layer) { return std::max(film.subLayers[layer][channel].highest(), 1e-4); });
        const Vector3 shares = scaled(maxima, 1 / (maxima[0] + maxima[1] + maxima[2]));
        for (int layer = 0; layer < 3; ++layer) {
            const double least = shares[layer] * floor[channel];
            const double greatest = maxima[layer] + least;
            const double count = shares[layer] / (coverage * areaByChannel[channel] * areaByLayer[layer]);
            constants.greatest[3 * channel + layer] = float(greatest);
            constants.floor[3 * channel + layer] = float(least);
            constants.particle[3 * channel + layer] = float(std::max(greatest / count, 1e-12));
        }
    }
    constants.uniformity = {0.97F, 0.97F, 0.99F};
    constants.drawsPerChannel = film.monochrome ? 0 : 3;
    constants.seed = seed;
}

Spread Grain::clouds(int layer) const
{
    return Spread::gaussian(
        perChannel([&](int channel) { return std::sqrt(double(constants.particle[3 * channel + layer])); }));
}

DeviceTable subLayerTable(Queue &queue, const Stock &film, const Processing &development)
{
    const auto tabulate = [&] {
        std::vector<float> table(4 * 3 * densitySteps);
        for (int channel = 0; channel < 3; ++channel)
            for (int layer = 0; layer < 3; ++layer) {
                const SampledCurve curve = subLayerByDensity(development.characteristic[channel],
                                                             film.subLayers[layer][channel], film.positive);
                for (int step = 0; step < densitySteps; ++step)
                    table[4 * (channel * densitySteps + step) + layer] = static_cast<float>(curve.values[step]);
            }
        return table;
    };
    const ChannelCurves axes = perChannel([&](int channel) {
        return SampledCurve{0, development.characteristic[channel].highest(), std::vector<double>(densitySteps)};
    });
    return {queue.table(hashOf(QString("film sub-layers"), film.digest), tabulate), axesOf(axes)};
}

} // namespace calotype::film
