#pragma once

#include "pipeline/colour/temperature.h"

namespace calotype {

struct Sensor;
struct SourceInfo;

// The light to make neutral. Under water or in infrared it lies beyond what temperature and tint can say, and the rest
// of the way is a gain on red and on blue.
struct WhitePoint : Temperature {
    static constexpr double mostTint = 150;
    static constexpr double mostStops = 10;

    double red = 0; // In stops.
    double blue = 0;
};

// What balances the camera's channels for it, with green at 1.
Vector3 multipliersFor(const Sensor &sensor, const WhitePoint &white);
// What balances the working RGB of a finished picture for it.
Matrix3 adaptationFor(const WhitePoint &white);

// The one that makes `colour` grey, which is camera RGB for a raw and working RGB for any other file.
WhitePoint whitePointOf(const SourceInfo &source, const Vector3 &colour);
// The one that the camera balanced for. A file that is already rendered counts as D65.
WhitePoint whitePointAsShot(const SourceInfo &source);
// An estimate from the picture. It may throw, as overviewOf() does.
WhitePoint estimateWhitePoint(const SourceInfo &source);

} // namespace calotype
