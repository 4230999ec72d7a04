#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/develop/development.h"

namespace calotype {

// Applies a raw's gain table, if it has one and the edit uses it, to working RGB as it is stored. Each pixel stands for
// `pitch` of the source's, and pixel (0, 0) has its corner at `origin`.
Image applyGainTable(Queue &queue, const Source &source, const Development &development, const Image &working,
                     int pitch, QPoint origin);

} // namespace calotype
