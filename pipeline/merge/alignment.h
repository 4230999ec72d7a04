#pragma once

#include "pipeline/merge/warp.h"

#include <stop_token>

namespace calotype::merge {

// A frame's tones at ever smaller sizes, which is all that alignment looks at.
struct Tones {
    // Two frames must be given gains and a ceiling at which they look alike, and clip alike.
    static Tones forBracket(const Rgb &frame, float gain, float ceiling);
    static Tones forStack(const Rgb &frame);

    float factor(std::size_t level) const { return float(firstFactor << level); }

    QSize size;
    int firstFactor;
    std::vector<Grey> levels;
};

struct Alignment {
    Warp warp;           // From the guide to the frame.
    double likeness = 0; // Near 1 for two pictures of one scene, and near 0 for unrelated ones.
};

// Finds the camera's movement, and any change of scale, starting from a guess.
Alignment align(const Tones &guide, const Tones &frame, const Matrix3 &guess, const std::stop_token &stop);

} // namespace calotype::merge
