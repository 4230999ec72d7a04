#pragma once

#include "pipeline/core/bitmap.h"

#include <QLineF>

#include <vector>

namespace calotype::crop {

// The straight edges in a picture of linear RGBA floats, with (0, 0) at the first pixel's corner.
std::vector<QLineF> findSegments(const Bitmap &picture);

} // namespace calotype::crop
