#pragma once

#include "pipeline/merge/plane.h"

namespace calotype::merge {

inline constexpr int cellSide = 8;

// What a cell says of the step `d` that would bring the frame onto the guide: A d = b, weighted by how sure that is.
struct Cell {
    float xx = 0;
    float xy = 0;
    float yy = 0;
    float x = 0;
    float y = 0;
    float correlation = 0;
    float contrast = 0; // The greater of the two pictures' variances.
};

// The frame has NaN where it has nothing. A cell there is all zeros.
Plane<Cell> cellsOf(const Grey &guide, const Grey &frame);

} // namespace calotype::merge
