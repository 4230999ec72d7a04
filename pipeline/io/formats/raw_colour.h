#pragma once

#include "pipeline/io/source.h"

class LibRaw;

namespace calotype {

// Fills in the as-shot multipliers and the matrix of a camera with three colours.
void readCameraColour(const LibRaw &raw, Sensor &sensor);

} // namespace calotype
