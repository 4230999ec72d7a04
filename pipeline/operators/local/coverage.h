#pragma once

#include "pipeline/edit/mask.h"
#include "pipeline/engine/context.h"

namespace calotype::local {

// One plane from 0 to 1 on context.rect(), for a mask that has parts. `key` tells the mask from any other.
Image coverageOf(Context &context, const Image &in, const Mask &mask, Hash key);

} // namespace calotype::local
