#pragma once

#include "pipeline/operators/regression/noise.h"

namespace calotype::regression {

// Denoises one level of the pyramid: a prefilter makes the guide, and each pixel's window is fitted to it.
struct Filter {
    int radius = 8;
    float threshold = 0;

    // How far around a pixel it reads.
    int reach() const;
    // `noisy` is in the basis, and covers `rect` and the reach around it.
    Image apply(Queue &queue, const Image &noisy, const QRect &rect, const Noise &noise) const;
};

} // namespace calotype::regression
