#pragma once

#include "pipeline/operators/film/stock.h"

namespace calotype::film {

// From exposure to dye. Developing silver releases inhibitors (DIR couplers), which hold back all three layers.
struct Processing {
    Processing(const Stock &film, double contrast, double couplers);

    // Of an evenly exposed patch, by linear exposure.
    Vector3 density(const Vector3 &exposure) const;
    Vector3 densityWithoutCouplers(const Vector3 &exposure) const;

    double gamma;
    Curves characteristic; // Above fog.
    Curves released;       // The silver that releases inhibitor, after saturation.
    Matrix3 inhibition;    // From that to the inhibitor in each layer, which counts as lost log exposure.
    // Inhibitor I acts as gain I / (1 + crowding I): Langmuir's isotherm.
    Vector3 gain{1, 1, 1};
    Vector3 crowding{};
    Curves uninhibited; // The curves from which inhibition leads to the characteristic ones on a grey ramp.

private:
    Vector3 logExposure(const Vector3 &exposure) const;
    Vector3 inhibited(const Vector3 &logExposure) const;
    void saturate(const Saturation &constants);
};

} // namespace calotype::film
