#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// The noise of a photo as its file holds it, so that it is the same under any white balance or exposure. Values are a
// raw's samples above black, or any other picture's working RGB. The mean of a channel over an area of n pixels has
// the variance (shot * value + read) / n.
struct SampleNoise {
    Vector3 shot{};
    Vector3 read{};
    double shadows = 0; // The value that a quarter of the green is under.

    // It reads a thousand small blocks, which takes a millisecond or two, and remembers the result.
    static SampleNoise of(const Source &source);

    bool isNone() const { return shot == Vector3{} && read == Vector3{}; }
    // One pixel's standard deviation in the shadows, as a share of their value.
    double inShadows() const;
};

} // namespace calotype
