#pragma once

#include "pipeline/merge/plane.h"

namespace calotype::merge {

// How two aligned frames are to be compared.
struct Comparison {
    float ratio;     // How much more light the frame has had than the guide.
    float ceiling;   // In the guide's units. Above it, one of the two has clipped.
    float tolerance; // The share by which they may differ without noise.
    float floor;     // And the amount, in the guide's units.
};

// For each cell of 4 x 4 pixels, from 0 where the two show the same thing to 1 where they do not.
Grey movementBetween(const Rgb &guide, const Rgb &frame, const Comparison &comparison);

// 1 in each connected part of the movement that has much of `marked` in it, and 0 elsewhere.
Grey movementAround(const Grey &movement, const Grey &marked);

} // namespace calotype::merge
