#include "pipeline/operators/film/tables.h"

#include "pipeline/colour/standard_spaces.h"

#include <algorithm>
#include <cmath>

namespace calotype::film {
namespace {

constexpr int cubeSize = kernels::CUBE_SIZE;
using CubeRow = std::array<float, cubeSize>;

// Grain takes densities past both ends of a curve.
ChannelCurves densityAxes(const Stock &stock)
{
    return perChannel([&](int channel) {
        const SampledCurve &curve = stock.curves[channel];
        const double low = std::min(curve.lowest(), 0.0);
        return SampledCurve{low - 0.25, 1.1 * (curve.highest() - low) + 0.3, std::vector<double>(cubeSize)};
    });
}

// Held within bounds that keep the product of three a normal float.
std::array<CubeRow, bandCount> dyeTransmittance(const Spectrum &dye, const SampledCurve &axis)
{
    std::array<CubeRow, bandCount> result{};
    for (int step = 0; step < cubeSize; ++step) {
        const Spectrum light = transmittance(scaled(dye, axis.position(step)));
        for (int band = 0; band < bandCount; ++band)
            result[band][step] = static_cast<float>(std::clamp(light[band], 1e-8, 1e4));
    }
    return result;
}

// Transmittances multiply, so each dye's are computed once for its own axis and not for every node.
std::vector<float> lightCube(const Stock &stock, const Spectra &sensitivities, const ChannelCurves &axes)
{
    const auto dyes = perChannel([&](int dye) { return dyeTransmittance(stock.dyes[dye], axes[dye]); });
    const Spectra weights = seenThrough(sensitivities, transmittance(stock.base));
    std::vector<float> cube(4 * cubeSize * cubeSize * cubeSize);
    for (int line = 0; line < cubeSize * cubeSize; ++line)
        for (int channel = 0; channel < 3; ++channel) {
            CubeRow sums{};
            for (int band = 0; band < bandCount; ++band) {
                const auto weight = static_cast<float>(weights[channel][band]);
                if (weight < 1e-12F)
                    continue;
                const float passed = weight * dyes[0][band][line / cubeSize] * dyes[1][band][line % cubeSize];
                for (int yellow = 0; yellow < cubeSize; ++yellow)
                    sums[yellow] += passed * dyes[2][band][yellow];
            }
            for (int yellow = 0; yellow < cubeSize; ++yellow)
                cube[4 * (line * cubeSize + yellow) + channel] = std::log2(std::clamp(sums[yellow], 1e-20F, 1e10F));
        }
    return cube;
}

constexpr Matrix3 xyzToCones{{{{0.8189330101, 0.3618667424, -0.1288597137},
                               {0.0329845436, 0.9293118715, 0.0361456387},
                               {0.0482003018, 0.2643662691, 0.6338517070}}}};
constexpr Matrix3 rootsToLab{{{{0.2104542553, 0.7936177850, -0.0040720468},
                               {1.9779984951, -2.4285922050, 0.4505937099},
                               {0.0259040371, 0.7827717662, -0.8086757660}}}};

// In the order of GamutSpace.
constexpr std::array spaces{srgbPrimaries, standardSpaces[1].primaries, standardSpaces[2].primaries, workingPrimaries};

// The cones' cube roots are lightness + chroma * direction.
double greatestChroma(const Matrix3 &conesToRgb, double lightness, const Vector3 &direction)
{
    double inside = 0;
    for (int halvings = 2; halvings < 16; ++halvings) {
        const double chroma = inside + 1.0 / (1 << halvings);
        const auto cone = [&](int index) {
            const double root = lightness + chroma * direction[index];
            return root * root * root;
        };
        const auto [lowest, highest] = std::ranges::minmax(conesToRgb * Vector3{cone(0), cone(1), cone(2)});
        inside = lowest >= 0 && highest <= 1 ? chroma : inside;
    }
    return inside;
}

} // namespace

kernels::PerChannel toChannels(const Vector3 &values)
{
    return {float(values[0]), float(values[1]), float(values[2])};
}

kernels::Floats3 toFloats(const Vector3 &values)
{
    return perChannel([&](int channel) { return static_cast<float>(values[channel]); });
}

kernels::TableAxes axesOf(const ChannelCurves &curves)
{
    return {toFloats(perChannel([&](int channel) { return 1 / curves[channel].step(); })),
            toFloats(perChannel([&](int channel) { return -curves[channel].first / curves[channel].step(); })),
            curves[0].size()};
}

DeviceTable curveTable(Queue &queue, Hash key, const ChannelCurves &curves)
{
    const auto join = [&] {
        std::vector<float> values;
        for (const SampledCurve &curve : curves)
            values.insert(values.end(), curve.values.begin(), curve.values.end());
        return values;
    };
    return {queue.table(key, join), axesOf(curves)};
}

DeviceTable lightTable(Queue &queue, Hash key, const Stock &stock, const Spectra &sensitivities)
{
    const ChannelCurves axes = densityAxes(stock);
    return {queue.table(key, [&] { return lightCube(stock, sensitivities, axes); }), axesOf(axes)};
}

kernels::OklabMatrices oklabMatrices()
{
    const Matrix3 toCones = xyzToCones * rgbToXyz(workingPrimaries);
    return {{toCones.floats()}, {rootsToLab.floats()}, {rootsToLab.inverted().floats()}, {toCones.inverted().floats()}};
}

std::vector<float> gamutBoundary(GamutSpace space)
{
    constexpr int rows = kernels::BOUNDARY_ROWS;
    constexpr int columns = kernels::BOUNDARY_COLUMNS;
    const Matrix3 conesToRgb = (xyzToCones * rgbToXyz(spaces[static_cast<int>(space)])).inverted();
    std::vector<float> table(rows * columns);
    for (int column = 0; column < columns; ++column) {
        const double hue = 4.0 * column / (columns - 1);
        const double a = std::abs(hue - 2) - 1;
        const double b = std::copysign(1 - std::abs(a), 2 - hue);
        const Vector3 direction = rootsToLab.inverted() * Vector3{0, a / std::hypot(a, b), b / std::hypot(a, b)};
        for (int row = 0; row < rows; ++row)
            table[row * columns + column] =
                static_cast<float>(greatestChroma(conesToRgb, row / (rows - 1.0), direction));
    }
    return table;
}

} // namespace calotype::film
