#pragma once

#include "pipeline/colour/spaces.h"

#include <vector>

namespace calotype::film {

enum class Gamut { Off, Oklch, Aces };
enum class GamutSpace { Srgb, DisplayP3, AdobeRgb, Rec2020 };

// Björn Ottosson's Oklab: working RGB to cone responses, their cube roots to L, a and b, and both inverses.
std::array<std::array<float, 9>, 4> oklabMatrices();

// The greatest chroma within a space, by lightness and hue, as kernels/film/gamut.cl reads it.
std::vector<float> gamutBoundary(GamutSpace space);

} // namespace calotype::film
