#pragma once

#include "pipeline/operators/spots/grid.h"
#include "pipeline/operators/spots/removal.h"

namespace calotype::local {

// What a stroke lays on the picture, in tiles: colours, and as the fourth value how much of each shows.
using Patch = std::vector<Grid<Float4>>;

// For a complete stroke. `picture` is the whole raster as the stroke finds it.
Patch patchOf(const Removal &stroke, const Raster &raster, TiledGrid<Float4> &picture);

} // namespace calotype::local
