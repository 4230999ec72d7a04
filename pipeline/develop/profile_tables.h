#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/develop/development.h"

namespace calotype {

// Applies the tables of a raw's camera profile, if it has any, to working RGB.
Image applyProfileTables(Queue &queue, const Source &source, const Development &development, Image working);

} // namespace calotype
