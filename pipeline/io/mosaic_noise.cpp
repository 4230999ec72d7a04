#include "pipeline/io/mosaic_noise.h"

#include "pipeline/core/linear_system.h"
#include "pipeline/io/noise_fit.h"
#include "pipeline/io/source.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

// Noise is equally strong along every direction in the space of a patch's samples, and a picture is not. So the noise
// is read along those in which this picture is weakest, after Pyatykh, Hesser and Zheng (2013).

namespace calotype {
namespace {

constexpr int side = 6; // Both patterns repeat after it.
constexpr int area = side * side;
constexpr int filterCount = 8;
constexpr double mostPatches = 12'000;

using Samples = std::array<double, area>;
using Filters = std::array<Samples, filterCount>;
using Colours = std::array<int, area>;

struct Patch {
    Vector3 means{};  // Of each colour, above black.
    Samples detail{}; // The samples less those.
};

double dot(const Samples &a, const Samples &b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Near clipping, noise is cut off too, and a patch that does not vary at all is no part of the photograph.
template <typename Value>
std::vector<Patch> patchesOf(const Bitmap &mosaic, const Sensor &sensor, const Colours &colours)
{
    const QSize all(mosaic.size().width() / side, mosaic.size().height() / side);
    const double step = std::max(1.0, std::sqrt(double(all.width()) * all.height() / mostPatches));
    const int across = int(std::ceil(all.width() / step));
    const int down = int(std::ceil(all.height() / step));
    const double highest = 0.9 * (sensor.white - sensor.black[1]);
    Vector3 counts{};
    for (const int colour : colours)
        ++counts[colour];

    std::vector<Patch> patches;
    for (int index = 0; index < across * down; ++index) {
        const int row = index / across;
        const QPoint corner = side * QPoint(int(index % across * step), int(row * step));
        Patch patch;
        for (int site = 0; site < area; ++site) {
            const int y = corner.y() + site / side;
            const bool isSecondGreen = !sensor.xTrans && colours[site] == 1 && (y - sensor.red.y()) % 2 != 0;
            patch.detail[site] = double(mosaic.row<Value>(y)[corner.x() + site % side]) -
                                 sensor.black[isSecondGreen ? 3 : colours[site]];
            patch.means[colours[site]] += patch.detail[site];
        }
        const bool isClipped = std::ranges::max(patch.detail) > highest;
        for (int colour = 0; colour < 3; ++colour)
            patch.means[colour] /= counts[colour];
        for (int site = 0; site < area; ++site)
            patch.detail[site] -= patch.means[colours[site]];
        if (!isClipped && dot(patch.detail, patch.detail) > 0)
            patches.push_back(patch);
    }
    return patches;
}

// Orthonormal, and blind to flat colour. They are found by inverse iteration on the patches' covariance.
Filters weakestDirections(const std::vector<Patch> &patches, const Colours &colours)
{
    std::array<Samples, area> covariance{};
    for (const Patch &patch : patches) {
        const double weight = 1 / (dot(patch.detail, patch.detail) * double(patches.size()));
        for (int row = 0; row < area; ++row)
            for (int column = 0; column < area; ++column)
                covariance[row][column] += weight * patch.detail[row] * patch.detail[column];
    }
    std::vector<Equation> inverse(area, Equation(std::size_t(2) * area));
    for (int row = 0; row < area; ++row) {
        for (int column = 0; column < area; ++column)
            inverse[row][column] = covariance[row][column] + (colours[row] == colours[column] ? 1 : 0);
        inverse[row][row] += 1e-6;
        inverse[row][area + row] = 1;
    }
    solve(inverse);

    Filters filters{};
    std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): a photo must always measure the same.
    for (Samples &filter : filters)
        std::ranges::generate(filter, [&] { return double(random() % 1000) - 500; });
    for (int round = 0; round < 40; ++round) {
        for (int index = 0; index < filterCount; ++index) {
            Samples next{};
            for (int row = 0; row < area; ++row)
                next[row] = std::inner_product(filters[index].begin(), filters[index].end(), &inverse[row][area], 0.0);
            for (int earlier = 0; earlier < index; ++earlier)
                std::ranges::transform(
                    next, filters[earlier], next.begin(),
                    [along = dot(next, filters[earlier])](double a, double b) { return a - along * b; });
            std::ranges::transform(next, filters[index].begin(),
                                   [length = std::sqrt(dot(next, next))](double a) { return a / length; });
        }
    }
    return filters;
}

void addReadings(std::vector<NoiseReading> &readings, const std::vector<Patch> &patches, const Filters &filters,
                 const Colours &colours)
{
    Vector3 shares{}; // Of each colour in what the filters read.
    for (const Samples &filter : filters)
        for (int site = 0; site < area; ++site)
            shares[colours[site]] += filter[site] * filter[site] / filterCount;

    // The fit takes medians, and that of a sum of squares is below its mean (Wilson and Hilferty).
    const double medianShare = std::pow(1 - 2.0 / (9 * filterCount), 3);
    for (const Patch &patch : patches) {
        double squares = 0;
        for (const Samples &filter : filters)
            squares += std::pow(dot(filter, patch.detail), 2);
        readings.push_back({.value = std::inner_product(shares.begin(), shares.end(), patch.means.begin(), 0.0),
                            .variance = squares / (filterCount * medianShare),
                            .busyness = dot(patch.detail, patch.detail) - squares});
    }
}

} // namespace

MosaicNoise MosaicNoise::of(const Bitmap &mosaic, const Sensor &sensor)
{
    Colours colours{};
    for (int site = 0; site < area; ++site)
        colours[site] = colourAt(sensor, {site % side, site / side});
    const std::vector<Patch> patches = withSampleType(
        mosaic.sample(), [&]<typename Value>(Value) { return patchesOf<Value>(mosaic, sensor, colours); });
    if (patches.size() < std::size_t(2) * area)
        return {};

    // Each half is read with the other's filters. Its own would be those in which its noise happens to be weak.
    std::array<std::vector<Patch>, 2> halves;
    for (std::size_t index = 0; index < patches.size(); ++index)
        halves[index % 2].push_back(patches[index]);
    std::vector<NoiseReading> readings;
    for (const int half : {0, 1})
        addReadings(readings, halves[half], weakestDirections(halves[1 - half], colours), colours);
    const auto [shot, read] = fitNoise(std::move(readings), 0.1);
    return {shot, read};
}

} // namespace calotype
