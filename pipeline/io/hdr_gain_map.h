#pragma once

#include "kernels/shared/hdr.h"
#include "pipeline/colour/profile.h"
#include "pipeline/core/bitmap.h"

#include <functional>

namespace calotype {

struct Source;

// What turns an ordinary picture, the base, into an HDR one (ISO 21496-1). It covers the base as that is stored, at any
// size.
struct HdrGainMap {
    Bitmap pixels{}; // One channel or three, of integers.
    kernels::GainCoding coding{};
    // In stops: a screen with no more than the first shows the base, and one with the second the whole gain.
    float baseHeadroom = 0;
    float fullHeadroom = 0;
    std::optional<Matrix3> toWorking{}; // From the linear RGB that it applies to, if that is not the base's.

    float weightFor(float headroom) const;

    // `base` has 8 bits in `profile`, which is one curve and a matrix. `hdr` is linear floats with the same primaries
    // and size, and counts up to `headroom` stops above white.
    static HdrGainMap between(const Bitmap &base, const Profile &profile, const Bitmap &hdr, float headroom);
};

// Throws if a map of this size cannot be the picture's. To be called before the map is decoded.
void checkGainMapSize(QSize map, QSize base);
// Gives a source the map that `read` finds, if any. If that throws or the map is absurd, it gets a notice instead.
void attachGainMap(Source &source, const std::function<std::optional<HdrGainMap>()> &read);

} // namespace calotype
