#pragma once

#include "pipeline/operators/film/spectrum.h"

#include <vector>

namespace calotype::film {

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
