#pragma once

#include "pipeline/engine/context.h"

#include <array>

namespace calotype::regression {

// The variance of each plane of the basis is its gain times (luma + pedestal) ^ power.
struct Noise {
    float pedestal = 1;
    float power = 0;
    std::array<float, 3> gain{};
    // At 1, a chroma also varies with luma, in proportion to saturation: in linear light a red wall's noise is red.
    float tint = 0;
};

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
