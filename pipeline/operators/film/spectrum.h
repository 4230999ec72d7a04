#pragma once

#include "pipeline/colour/spaces.h"
#include "pipeline/operators/film/basis.h"

#include <vector>

namespace calotype::film {

inline constexpr double middleGrey = 0.184;

template <typename Function>
Spectrum spectrumOf(Function valueAtWavelength)
{
    Spectrum spectrum{};
    for (int band = 0; band < bandCount; ++band)
        spectrum[band] = valueAtWavelength(wavelength(band));
    return spectrum;
}

// One value for each of the red-, green- and blue-sensitive layers.
template <typename Function>
auto perChannel(Function valueOfChannel)
{
    return std::array{valueOfChannel(0), valueOfChannel(1), valueOfChannel(2)};
}

Spectrum product(const Spectrum &first, const Spectrum &second);
Spectrum scaled(const Spectrum &spectrum, double factor);
Vector3 scaled(const Vector3 &values, double factor);
// Three sensitivities as they are to whatever lies in front of `light`, or of a filter.
Spectra seenThrough(const Spectra &sensitivities, const Spectrum &light);
double response(const Spectrum &sensitivity, const Spectrum &light);
Vector3 response(const Spectra &sensitivities, const Spectrum &light);
// From optical density.
Spectrum transmittance(const Spectrum &density);

enum class Illuminant { D50, D55, Tungsten, Enlarger, Projector };

// With a mean of 1.
const Spectrum &lightOf(Illuminant illuminant);
Chromaticity whiteOf(Illuminant illuminant);

// The enlarger's two dichroic filters, in colour-compensating units: hundredths of density.
struct Filtration {
    double magenta = 0;
    double yellow = 0;
};

// The enlarger's lamp behind them.
Spectrum filteredLamp(Filtration filtration);

// From working RGB to the XYZ of the same scene under the light that a film is balanced for.
Matrix3 sceneMatrix(Illuminant balance);

// A smooth spectrum of the colour `xyz`, with the observer's luminance function taken to sum to 1.
Spectrum upsample(const Vector3 &xyz);

// The spectrum of middle grey under that light.
Spectrum greyUnder(Illuminant balance);

// The response to the spectrum of each node of the grid, at X + Y + Z = 1. A node has four floats, the last unused,
// and the outermost nodes are repeated once all round for the cubic that reads them.
std::vector<float> exposureTable(const Spectra &sensitivities);

} // namespace calotype::film
