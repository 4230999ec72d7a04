#pragma once

#include "kernels/shared/denoise.h"
#include "pipeline/engine/context.h"

namespace calotype::regression {

using kernels::Noise;

// A picture's noise, at full size and scaled down.
struct NoiseProfile {
    // Full size, a half and a quarter. Beyond that, even demosaiced noise is no longer correlated.
    static constexpr int octaves = 3;

    std::array<Noise, octaves> measured;

    // Of the operator's input: a whole-image statistic.
    static NoiseProfile of(const Context &context);
    // Of pixels in the basis, at the origin.
    static NoiseProfile measure(Queue &queue, const Source &source, Image samples);

    // What to remove from means of blocks of 2 ^ octave pixels a side, with the variance multiplied by `factor`.
    Noise at(double octave, double factor = 1) const;
};

} // namespace calotype::regression
