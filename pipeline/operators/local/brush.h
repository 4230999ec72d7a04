#pragma once

#include "pipeline/edit/mask.h"
#include "pipeline/operators/local/mesh.h"

namespace calotype::local {

// A brush's strokes, sorted into the cells of a mesh. A cell lists only the segments that can decide
// one of its pixels, so the cost of a pixel does not grow with the length of the strokes.
struct BrushCells {
    // Working RGB, at a point in fractions of the source's long edge.
    using ColourAt = std::function<Vector3(QPointF)>;

    // An edge is at least `pixel` wide. Only strokes that keep to edges need `colourAt`.
    BrushCells(const std::vector<Stroke> &strokes, QSize source, double pixel, const Mesh &mesh,
               const ColourAt &colourAt);

    std::vector<kernels::Segment> segments;
    // For each cell, and once more, the index in this list at which its segments' indices begin. Then those.
    std::vector<int> lists;
};

} // namespace calotype::local
