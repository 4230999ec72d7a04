#pragma once

#include "pipeline/engine/context.h"

#include <array>

namespace calotype::regression {

// The variance of each plane of the basis is its gain times (luma + pedestal) ^ power.
struct Noise {
    float pedestal = 1;
    float power = 0;
    std::array<float, 3> gain{};
};

// A picture's noise, at full size and scaled down.
class NoiseProfile {
public:
    // Full size, a half and a quarter. Beyond that, even demosaiced noise is no longer correlated.
    static constexpr int octaves = 3;

    // Measures the operator's input, once for the whole picture.
    explicit NoiseProfile(const Context &context);

    // In means of blocks of 2 ^ octave pixels a side, with the variance multiplied by `factor`.
    Noise at(double octave, double factor = 1) const;

private:
    std::array<Noise, octaves> m_measured;
};

} // namespace calotype::regression
