#pragma once

#include "pipeline/io/source.h"

namespace calotype::cli {

// A 12 MP Bayer raw with what makes real ones costly: colour, edges, noise and clipped highlights.
SourcePointer syntheticRaw();

} // namespace calotype::cli
