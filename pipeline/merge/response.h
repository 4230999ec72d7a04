#pragma once

#include "pipeline/merge/plane.h"

#include <optional>

namespace calotype::merge {

// The tone curve that a camera has given its JPEGs, beyond that of their profile. It takes what the profile says of a
// sample, from 0 to 1, to the light that made it.
class Response {
public:
    // A value in a frame, and the value of the same point in the next brighter frame.
    using Matches = std::vector<std::pair<float, float>>;

    Response(); // No curve.

    // For aligned frames.
    static Matches matchesOf(const Rgb &darker, const Rgb &brighter, const Grey &covered);
    // From a bracket's steps. Pictures alone cannot tell a steeper curve from wider steps. So it goes by the `stops`
    // from the first frame to the last, if the camera has said them, and otherwise takes the middle tones as they are.
    static Response measured(const std::vector<Matches> &steps, std::optional<double> stops);

    // From 0 to 1.
    float lightOf(float value) const;
    // The fourth values stay.
    void applyTo(const Rgb &frame) const;
    // The way back, as a DNG has it: pairs of light and value, with white at `scale`.
    std::vector<float> toneCurve(float scale) const;

private:
    explicit Response(const std::function<double(double value)> &light);

    std::vector<float> m_table; // Evenly spaced in the square root of the value.
};

} // namespace calotype::merge
