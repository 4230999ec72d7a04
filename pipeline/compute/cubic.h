#pragma once

#include <QPointF>
#include <QRect>

#include <cmath>

namespace calotype {

// The pixels that kernels/lib/cubic.cl reads for a point, given as a pixel's index, with one more all round for the
// kernel's rounding. Beyond a picture of this size, those of its edge.
inline QRect cubicFootprint(QPointF point, QSize size)
{
    const auto before = [](double position, int length) { return int(std::fmin(std::fmax(position, 0), length - 1)); };
    return {before(point.x(), size.width()) - 2, before(point.y(), size.height()) - 2, 6, 6};
}

} // namespace calotype
