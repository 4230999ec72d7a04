#pragma once

#include "pipeline/compute/device.h"

namespace calotype {

// Builds the embedded kernels/NAME.cl, or loads its binary from the cache on disk.
cl::Program buildProgram(const Device &device, const std::string &name, const std::string &defines);

} // namespace calotype
