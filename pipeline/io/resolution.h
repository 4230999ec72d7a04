#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// The upright picture's pixels for each inch, across and down, if its file gives it a physical size, as a scan's does.
// The figures that cameras and programs write for want of a better one do not count.
std::optional<QSizeF> resolutionOf(const SourceInfo &source);

} // namespace calotype
