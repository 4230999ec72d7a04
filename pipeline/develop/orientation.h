#pragma once

#include "pipeline/compute/planes.h"
#include "pipeline/io/source.h"

namespace calotype {

// `size` is that of the whole raster before it is set upright.
QRect storedRect(const Orientation &orientation, QSize size, const QRect &upright);
// From a picture on that rectangle. It costs nothing if there is nothing to turn.
Picture setUpright(Queue &queue, const Picture &stored, const Orientation &orientation, QSize size,
                   const QRect &upright);

} // namespace calotype
