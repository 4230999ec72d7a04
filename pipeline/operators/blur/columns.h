#pragma once

#include "kernels/shared/blur.h"
#include "pipeline/operators/blur/blur.h"

namespace calotype::blur {

// What the filters that work on bands of columns share: see kernels/blur/band.cl.

inline constexpr const char *columnsProgram = "blur/columns";

// The columns that one work-item walks down.
int bandWidth(const Queue &queue);
// A work-item for each band of `columns`, in each segment of each plane.
Work columnWork(Queue &queue, const Kernel &kernel, int columns, int segments, int planes, std::size_t localBytes = 0);

// With x and y exchanged, in position too.
QRect transposed(const QRect &rect);
Image transposed(Queue &queue, const Image &in);

// The rows of `rect`, and the columns of `in` within `margin` of it: what a pass down leaves for the pass across.
QRect betweenPasses(const Image &in, const QRect &rect, int margin, Direction direction);

inline int dividedUp(int count, int step)
{
    return (count + step - 1) / step;
}

} // namespace calotype::blur
