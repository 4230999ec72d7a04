#include "pipeline/operators/film/spectrum.h"

#include <algorithm>
#include <functional>
#include <numbers>
#include <numeric>

namespace calotype::film {
namespace {

// Planck's law.
Spectrum blackBody(double kelvin)
{
    constexpr double secondRadiationConstant = 1.4388e7; // nm K
    return spectrumOf([=](double w) { return std::pow(w, -5) / std::expm1(secondRadiationConstant / (w * kelvin)); });
}

// Passes what is longer than `centre`, or what is shorter if `width` is negative.
double edge(double w, double centre, double width)
{
    return (1 + std::erf((w - centre) / width)) / 2;
}

Spectrum withUnitMean(const Spectrum &spectrum)
{
    return scaled(spectrum, bandCount / std::reduce(spectrum.begin(), spectrum.end()));
}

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

Spectrum product(const Spectrum &first, const Spectrum &second)
{
    Spectrum result{};
    std::ranges::transform(first, second, result.begin(), std::multiplies());
    return result;
}

Spectrum scaled(const Spectrum &spectrum, double factor)
{
    Spectrum result{};
    std::ranges::transform(spectrum, result.begin(), [=](double value) { return value * factor; });
    return result;
}

Vector3 scaled(const Vector3 &values, double factor)
{
    return {values[0] * factor, values[1] * factor, values[2] * factor};
}

Spectra seenThrough(const Spectra &sensitivities, const Spectrum &light)
{
    return perChannel([&](int channel) { return product(sensitivities[channel], light); });
}

double response(const Spectrum &sensitivity, const Spectrum &light)
{
    return std::transform_reduce(sensitivity.begin(), sensitivity.end(), light.begin(), 0.0);
}

Vector3 response(const Spectra &sensitivities, const Spectrum &light)
{
    return perChannel([&](int channel) { return response(sensitivities[channel], light); });
}

Spectrum transmittance(const Spectrum &density)
{
    Spectrum result{};
    std::ranges::transform(density, result.begin(), [](double value) { return std::exp(-std::numbers::ln10 * value); });
    return result;
}

const Spectrum &lightOf(Illuminant illuminant)
{
    static const std::array lights{
        withUnitMean(daylight50),
        withUnitMean(daylight55),
        withUnitMean(blackBody(2856)),
        // A halogen lamp behind heat-absorbing glass.
        withUnitMean(product(blackBody(3400), spectrumOf([](double w) { return edge(w, 700, -95); }))),
        // A xenon arc is close to daylight.
        withUnitMean(daylight65),
    };
    return lights[static_cast<int>(illuminant)];
}

Chromaticity whiteOf(Illuminant illuminant)
{
    return Chromaticity::of(response(observer, lightOf(illuminant)));
}

Spectrum filteredLamp(Filtration filtration)
{
    static const Spectrum yellow = spectrumOf([](double w) { return edge(w, 516, 12); });
    static const Spectrum magenta = spectrumOf([](double w) { return w <= 550 ? edge(w, 500, -8) : edge(w, 610, 8); });
    const double yellowShare = 1 - std::pow(10, -filtration.yellow / 100);
    const double magentaShare = 1 - std::pow(10, -filtration.magenta / 100);
    Spectrum light = lightOf(Illuminant::Enlarger);
    for (int band = 0; band < bandCount; ++band)
        light[band] *= (1 - (1 - yellow[band]) * yellowShare) * (1 - (1 - magenta[band]) * magentaShare);
    return light;
}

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
