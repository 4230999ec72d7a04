#pragma once

#include "pipeline/edit/mask.h"
#include "pipeline/operators/local/mesh.h"

namespace calotype::local {

// A brush's strokes, sorted into the cells of a mesh. A cell lists only the segments that can be a stroke's nearest to
// one of its pixels, so the cost of a pixel does not grow with the length of the strokes.
struct BrushCells {
    // An edge is at least `pixel` wide.
    BrushCells(const std::vector<Stroke> &strokes, QSize source, double pixel, const Mesh &mesh);

    std::vector<kernels::Segment> segments;
    // For each cell, and once more, the index in this list at which its segments' indices begin. Then those.
    std::vector<int> lists;
};

} // namespace calotype::local
