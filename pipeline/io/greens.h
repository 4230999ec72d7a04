#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// Light that leaks between photosites makes the green beside red differ from the green beside blue, and a demosaic
// turns that into a maze. If a Bayer mosaic has this fault, its greens are evened in place, by gains that change
// slowly across the frame and so cost no detail. Any other source is left exactly as it is.
void evenGreens(const Source &source);

} // namespace calotype
