#pragma once

#include "pipeline/compute/planes.h"

namespace calotype {

struct Source;

// A part of the developed source at `scale`, as its gain map shows it on a screen with `headroom` stops above white.
Image withGainMap(Queue &queue, const Source &source, const Image &base, double scale, float headroom);

} // namespace calotype
