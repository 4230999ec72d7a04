#pragma once

#include "pipeline/io/source.h"
#include "pipeline/operators/negative/reading.h"

namespace calotype::negative {

// A grey's densities above the base are `slopes` times its green one, plus `offsets`.
struct GreyScale {
    Vector3 slopes = usualSlopes;
    Vector3 offsets{};

    // Between what two greys say and what films are usually like, so that a sunset is not taken for a cast.
    static GreyScale through(const std::array<Vector3, 2> &greys, bool isBaseKnown = true);
};

Reading measure(const SourceInfo &source, const Overview &overview);

} // namespace calotype::negative
