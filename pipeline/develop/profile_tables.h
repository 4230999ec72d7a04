#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/develop/development.h"

namespace calotype {

// Applies the tables of a raw's camera profile and its gain table, if it has any, to working RGB. `pitch` and `origin`
// are as for applyGainTable().
Image applyProfileTables(Queue &queue, const Source &source, const Development &development, Image working, int pitch,
                         QPoint origin);

} // namespace calotype
