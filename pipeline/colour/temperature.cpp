#include "pipeline/colour/temperature.h"

#include <algorithm>
#include <cmath>
#include <complex>

namespace calotype {
namespace {

using Uv = std::complex<double>; // CIE 1960.

constexpr double tintScale = 3000;

// M. Krystek, "An algorithm to calculate correlated colour temperature", 1985. It is one rational function, so a
// slider meets no joint. Fitted up to 15,000 K, it is still within 0.001 of the locus at 25,000 K.
Uv locus(double kelvin)
{
    const auto quadratic = [kelvin](double a, double b, double c) { return a + (b + c * kelvin) * kelvin; };
    return {quadratic(0.860117757, 1.54118254e-4, 1.28641212e-7) / quadratic(1, 8.42420235e-4, 7.08145163e-7),
            quadratic(0.317398726, 4.22806245e-5, 4.20481691e-8) / quadratic(1, -2.89741816e-5, 1.61456053e-7)};
}

// The unit vector along the locus towards red. A quarter turn anticlockwise points to green.
Uv warmer(double kelvin)
{
    const Uv step = locus(kelvin - 0.5) - locus(kelvin + 0.5);
    return step / std::abs(step);
}

} // namespace

Temperature Temperature::of(Chromaticity light)
{
    const Uv point = Uv(4 * light.x, 6 * light.y) / (12 * light.y - 2 * light.x + 3);
    // The real part lies along the locus, and the imaginary part across it.
    const auto offsetFrom = [point](double kelvin) { return (point - locus(kelvin)) / warmer(kelvin); };
    double low = lowest;
    double high = highest;
    while (high - low > 1e-6) {
        const double middle = std::sqrt(low * high);
        (offsetFrom(middle).real() > 0 ? high : low) = middle;
    }
    return {low, offsetFrom(low).imag() * tintScale};
}

Chromaticity Temperature::chromaticity() const
{
    const double held = std::clamp(kelvin, lowest, highest);
    const Uv point = locus(held) + warmer(held) * Uv(0, tint / tintScale);
    const double divisor = 2 * point.real() - 8 * point.imag() + 4;
    return {3 * point.real() / divisor, 2 * point.imag() / divisor};
}

} // namespace calotype
