#pragma once

#include "pipeline/compute/queue.h"

namespace calotype {

// As gaussianMargin() and gaussianBlur(), for the mean over a disc, which is how a lens draws what is out of focus.
int discMargin(double radius);
Image discBlur(Queue &queue, const Image &in, const QRect &rect, double radius);

} // namespace calotype
