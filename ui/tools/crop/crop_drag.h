#pragma once

#include "pipeline/operators/crop/framing.h"

namespace calotype {

// The crop after one of its handles has been dragged by `distance`, on the plane. A handle is -1, 0 or 1 along each
// axis: (1, 1) is the bottom right corner, (-1, 0) the left edge, and (0, 0) the inside.
QRectF draggedCrop(const crop::Framing &start, QPoint handle, QPointF distance, double leastSide);

} // namespace calotype
