#include "pipeline/operators/film/tables.h"

#include <algorithm>

namespace calotype::film {
namespace {

constexpr int cubeSize = kernels::CUBE_SIZE;
using Row = std::array<float, cubeSize>;

// Grain takes densities past both ends of a curve.
Curves densityAxes(const Stock &stock)
{
    return perChannel([&](int channel) {
        const Curve &curve = stock.curves[channel];
        const double low = std::min(curve.lowest(), 0.0);
        return Curve{low - 0.25, 1.1 * (curve.highest() - low) + 0.3, std::vector<double>(cubeSize)};
    });
}

// Held within bounds that keep the product of three a normal float.
std::array<Row, bandCount> dyeTransmittance(const Spectrum &dye, const Curve &axis)
{
    std::array<Row, bandCount> result{};
    for (int step = 0; step < cubeSize; ++step) {
        const Spectrum light = transmittance(scaled(dye, axis.position(step)));
        for (int band = 0; band < bandCount; ++band)
            result[band][step] = static_cast<float>(std::clamp(light[band], 1e-8, 1e4));
    }
    return result;
}

// Transmittances multiply, so each dye's are computed once for its own axis and not for every node.
std::vector<float> lightCube(const Stock &stock, const Spectra &sensitivities, const Curves &axes)
{
    const auto dyes = perChannel([&](int dye) { return dyeTransmittance(stock.dyes[dye], axes[dye]); });
    const Spectra weights = seenThrough(sensitivities, transmittance(stock.base));
    std::vector<float> cube(4 * cubeSize * cubeSize * cubeSize);
    for (int line = 0; line < cubeSize * cubeSize; ++line)
        for (int channel = 0; channel < 3; ++channel) {
            Row sums{};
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

} // namespace

kernels::PerChannel toChannels(const Vector3 &values)
{
    return {float(values[0]), float(values[1]), float(values[2])};
}

kernels::Floats3 toFloats(const Vector3 &values)
{
    return perChannel([&](int channel) { return static_cast<float>(values[channel]); });
}

kernels::TableAxes axesOf(const Curves &curves)
{
    return {toFloats(perChannel([&](int channel) { return 1 / curves[channel].step(); })),
            toFloats(perChannel([&](int channel) { return -curves[channel].first / curves[channel].step(); })),
            curves[0].size()};
}

DeviceTable curveTable(Queue &queue, Hash key, const Curves &curves)
{
    const auto join = [&] {
        std::vector<float> values;
        for (const Curve &curve : curves)
            values.insert(values.end(), curve.values.begin(), curve.values.end());
        return values;
    };
    return {queue.table(key, join), axesOf(curves)};
}

DeviceTable lightTable(Queue &queue, Hash key, const Stock &stock, const Spectra &sensitivities)
{
    const Curves axes = densityAxes(stock);
    return {queue.table(key, [&] { return lightCube(stock, sensitivities, axes); }), axesOf(axes)};
}

} // namespace calotype::film
