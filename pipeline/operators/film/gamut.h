#pragma once

#include "kernels/shared/film.h"
#include "pipeline/colour/spaces.h"

#include <vector>

namespace calotype::film {

enum class Gamut { Off, Oklch, Aces };
enum class GamutSpace { Srgb, DisplayP3, AdobeRgb, Rec2020 };

kernels::OklabMatrices oklabMatrices();

// The greatest chroma within a space, by lightness and hue, as kernels/film/gamut.cl reads it.
std::vector<float> gamutBoundary(GamutSpace space);

} // namespace calotype::film
