#pragma once

#include "pipeline/compute/queue.h"

namespace calotype {

enum class Reduction { Sum, Maximum };

// One number for each plane. The order of the additions is fixed, so the result is the same in every run.
std::vector<float> reduce(Queue &queue, const Image &image, Reduction reduction);

} // namespace calotype
