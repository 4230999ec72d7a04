#pragma once

#include "pipeline/io/formats/dng_layout.h"

namespace calotype {

// The layout's channels with the values that are stored, each in its place on the sensor, and how many errors the
// decoder met and went on from. The file is in memory and at its raw directory. Its tiles are shared among the cores.
std::pair<Bitmap, int> readDngSamples(const TiffFile &file, const DngLayout &layout);

} // namespace calotype
