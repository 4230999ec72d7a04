#pragma once

#include "pipeline/operators/film/parameters.h"

namespace calotype::test {

// Linear working RGB, or the three layers' values, row by row.
struct Plate {
    QSize size;
    std::vector<Vector3> pixels;
};

// The film model without grain, metering or glare, in double precision: a spectrum for every pixel at every step,
// no look-up cube, and each Gaussian on its own at full size.
Plate referenceFilm(Plate scene, const film::FilmParameters &settings);

// CIEDE2000, between working colours clipped to [0, 1].
double colourDifference(const Vector3 &first, const Vector3 &second);
// Between each pair of pixels, smallest first.
std::vector<double> colourDifferences(const Plate &first, const Plate &second);

} // namespace calotype::test
