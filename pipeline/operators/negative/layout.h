#pragma once

#include "pipeline/operators/negative/scan.h"

namespace calotype::negative {

// What is what in a scan that may also show the film's rim, its holder, and bare light.
struct Layout {
    Vector3 base{};
    bool showsBase = false;         // If not, no unexposed film is in sight, and that is only the deepest shadow.
    std::vector<Vector3> picture{}; // The densities of the picture's own cells, above the base.

    // There must be at least one cell.
    static Layout of(const std::vector<Cell> &cells, QSize size);
};

inline double meanOf(const Vector3 &density)
{
    return (density[0] + density[1] + density[2]) / 3;
}

inline Vector3 above(const Vector3 &density, const Vector3 &base)
{
    return {density[0] - base[0], density[1] - base[1], density[2] - base[2]};
}

} // namespace calotype::negative
