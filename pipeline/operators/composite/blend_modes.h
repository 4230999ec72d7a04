#pragma once

#include "pipeline/edit/parameter.h"

namespace calotype::operators {

// The W3C's modes, in the order of kernels/lib/blend.cl.
std::vector<Option> blendModes();

} // namespace calotype::operators
