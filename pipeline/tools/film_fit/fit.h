#pragma once

#include "pipeline/operators/film/basis.h"

#include <vector>

namespace calotype::film {

// For each node of the grid, the reflectance that has its chromaticity under equal-energy light and half the
// brightness of the optimal colour there. Nodes near and beyond the spectral locus take a chromaticity just inside.
std::vector<Quadratic> fitGrid(const Spectra &matchingFunctions);

} // namespace calotype::film
