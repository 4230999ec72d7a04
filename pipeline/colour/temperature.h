#pragma once

#include "pipeline/colour/spaces.h"

namespace calotype {

// A light's colour as photographers give it. Tint is 3000 times the distance from the Planckian locus in CIE 1960 uv,
// positive on the green side: correcting for such a light makes the picture more magenta.
struct Temperature {
    static constexpr double lowest = 1700;
    static constexpr double highest = 25000;

    double kelvin = 0;
    double tint = 0;

    static Temperature of(Chromaticity light); // The inverse of chromaticity(), held within [lowest, highest].
    Chromaticity chromaticity() const;
};

} // namespace calotype
