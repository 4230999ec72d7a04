#pragma once

#include "pipeline/io/source.h"
#include "pipeline/merge/plane.h"

#include <stop_token>

namespace calotype {
class Renderer;
}

// A photo's light, as it is stored and in its own RGB: a raw's is neither balanced nor corrected for its lens. It runs
// from 0 at black to 1 at clipping. The fourth value is how full the fullest channel is, by which clipping can still be
// told once the colours have been scaled or mixed.
namespace calotype::merge {

// At a fraction of the size, and of the cost. The fourth value is that of the fullest sample in each block.
Rgb sketchOf(const Source &source, float unit);
Rgb frameOf(const Source &source, float unit, Renderer &renderer, const std::stop_token &stop);

// A floating-point picture does not clip, so its `unit`, the value that becomes 1, must be at least this. For any other
// picture the unit is 1.
float brightestIn(const Source &source);
// For a picture that is no raw: from XYZ to the RGB that these have.
Matrix3 xyzToFrame(const Source &source);

// How far a value can be believed, by how full its pixel is.
inline float trustIn(float fill)
{
    return ramp(0.9F, 0.7F, fill);
}

} // namespace calotype::merge
