#pragma once

#include "pipeline/merge/plane.h"

// How much more light one frame has had than another.
namespace calotype::merge {

// From the order of their tones alone, so the frames need not be aligned. Zero if they share no tone that is neither
// black nor clipped.
float roughRatio(const Rgb &guide, const Rgb &frame);

// For aligned frames, and a `rough` ratio. `covered` is as Warp::coverage().
float exposureRatio(const Rgb &guide, const Rgb &frame, const Grey &covered, float rough);

// A camera's JPEGs differ by more than exposure, as each has a white balance and a tone mapping of its own. This gives
// a frame that has had `ratio` times the light the guide's smooth brightness and colour.
void matchLocally(const Rgb &frame, const Rgb &guide, const Grey &covered, float ratio);

} // namespace calotype::merge
