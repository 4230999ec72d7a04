#pragma once

#include "pipeline/operators/blur/blur.h"

namespace calotype::blur {

// The Gaussian's recursive regime, for a sigma of 2.5 or more. The terms are those of gaussianBlur().
int recursionMargin(double sigma);
Image recursiveGaussian(Queue &queue, const Image &in, const QRect &rect, double sigma, Direction direction);

} // namespace calotype::blur
