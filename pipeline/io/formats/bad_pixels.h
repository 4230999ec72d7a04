#pragma once

#include "pipeline/io/formats/dng_image.h"

namespace calotype {

// These two fill in samples from the sound ones of the same colour around them.

// Those that have this value, on a scale on which a float's 1 is `one`.
void fixPixelsMarkedWith(const DngImage &image, double constant, double one);
// Single pixels, and whole rows and columns. Parts outside the image are ignored.
void fixPixelsIn(const DngImage &image, const std::vector<QRect> &areas);

} // namespace calotype
