#pragma once

#include "pipeline/engine/context.h"

namespace calotype {

// How much lighter each pixel of `in` is than the pixels near it in both place and lightness, in L*. It comes from a
// bilateral grid (Chen, Paris and Durand, 2007) of the whole picture, which is a shared statistic.
Image localContrast(Context &context, const Image &in);

} // namespace calotype
