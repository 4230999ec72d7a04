#include "pipeline/operators/film/upsampling.h"

#include <algorithm>
#include <numeric>

namespace calotype::film {
namespace {

Spectrum reflectanceAt(int column, int row)
{
    const int node = std::clamp(row, 0, gridSize - 1) * gridSize + std::clamp(column, 0, gridSize - 1);
    Spectrum spectrum{};
    for (int band = 0; band < bandCount; ++band)
        spectrum[band] = sigmoid(evaluate(fittedQuadratics[node], band));
    return spectrum;
}

// X + Y + Z
double brightnessOf(const Spectrum &spectrum)
{
    static const Spectrum weights = [] {
        Spectrum sum{};
        for (int band = 0; band < bandCount; ++band)
            sum[band] = observer[0][band] + observer[1][band] + observer[2][band];
        return scaled(sum, 1 / std::reduce(observer[1].begin(), observer[1].end()));
    }();
    return response(weights, spectrum);
}

// Mitchell and Netravali's cubic, with B = C = 1/3.
double cubic(double offset)
{
    const double t = std::abs(offset);
    return t < 1 ? ((21 * t - 36) * t * t + 16) / 18 : (((-7 * t + 36) * t - 60) * t + 32) / 18;
}

} // namespace

Matrix3 sceneMatrix(Illuminant balance)
{
    return adapt(workingPrimaries.white, whiteOf(balance), Adaptation::Cat02) * rgbToXyz(workingPrimaries);
}

Spectrum upsample(const Vector3 &xyz)
{
    Spectrum result{};
    const double brightness = xyz[0] + xyz[1] + xyz[2];
    if (brightness <= 0)
        return result;
    constexpr int last = gridSize - 1;
    const double rest = std::clamp(1 - xyz[0] / brightness, 1e-6, 1.0);
    const double column = rest * rest * last;
    const double row = std::clamp(xyz[1] / brightness / rest, 0.0, 1.0) * last;
    for (int tap = 0; tap < 16; ++tap) {
        const int x = static_cast<int>(column) - 1 + tap % 4;
        const int y = static_cast<int>(row) - 1 + tap / 4;
        const Spectrum node = reflectanceAt(x, y);
        const double weight = cubic(x - column) * cubic(y - row) * brightness / brightnessOf(node);
        for (int band = 0; band < bandCount; ++band)
            result[band] += weight * node[band];
    }
    return result;
}

Spectrum greyUnder(Illuminant balance)
{
    return upsample(sceneMatrix(balance) * Vector3{middleGrey, middleGrey, middleGrey});
}

std::vector<float> exposureTable(const Spectra &sensitivities)
{
    constexpr int side = gridSize + 2;
    std::vector<float> table(4 * side * side);
    for (int entry = 0; entry < side * side; ++entry) {
        const Spectrum spectrum = reflectanceAt(entry % side - 1, entry / side - 1);
        std::ranges::copy(scaled(response(sensitivities, spectrum), 1 / brightnessOf(spectrum)), &table[4 * entry]);
    }
    return table;
}

} // namespace calotype::film
