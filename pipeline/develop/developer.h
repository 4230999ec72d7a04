#pragma once

#include "pipeline/compute/planes.h"
#include "pipeline/core/raster.h"
#include "pipeline/develop/development.h"

namespace calotype {

// A region of the source, upright, in working RGB, and with every value finite.
Picture develop(Queue &queue, const Source &source, const Development &development, const Region &region);

// The planes of Source::passes, which must not be null. Only OpenEXR files have them, and those are stored upright.
Image developPasses(Queue &queue, const Source &source, const Region &region);

} // namespace calotype
