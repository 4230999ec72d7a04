#pragma once

#include "pipeline/io/formats/dng_image.h"

namespace calotype {

// Camera RGB from a linear mosaic of floats whose pattern is Bayer's, with filters that cover any block of photosites,
// as a phone's Quad Bayer does. `balance` makes grey equal in all channels.
Bitmap demosaicBlocks(const DngImage &mosaic, const Vector3 &balance, Sample sample);

} // namespace calotype
