#pragma once

#include "pipeline/operators/blur/blur.h"

namespace calotype::blur {

// A grid that is coarser than the picture in the direction of a blur. It is anchored to the picture's origin, so that
// every tile sees the same cells.
inline constexpr int cellSize = 4;
// What shrunk() and enlarged() blur by between them, in pixels squared: 11/4 and 4.
inline constexpr double gridVariance = 6.75;

// The cells that enlarged() reads for `rect`.
QRect cellsUnder(const QRect &rect, Direction direction);
// How far around a rectangle the pixels lie that make the cells under it and `cells` more on each side.
int gridMargin(int cells);

// Shrinks `in` to `cells`. Cells beyond the picture that would only repeat its edge are left out.
Image shrunk(Queue &queue, const Image &in, const QRect &cells, Direction direction);
// Interpolates cells of any size, in pixels, to `rect`.
Image enlarged(Queue &queue, const Image &cells, const QRect &rect, double size, Direction direction);

} // namespace calotype::blur
