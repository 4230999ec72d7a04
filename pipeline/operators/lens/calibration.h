#pragma once

#include "pipeline/operators/lens/shot.h"

#include <vector>

namespace calotype::lens {

// Coefficients, from the constant term up.
using Polynomial = std::vector<double>;

// A lens's faults in one shot. Each is a factor that depends on the distance from the picture's centre, where a corner
// is at 1. One that has not been measured is empty.
struct Calibration {
    QString shot{};          // Shot::key().
    QString lens{};          // Empty if none was found.
    double focalLength = 0;  // The one that was looked up.
    Polynomial distortion{}; // From where a point should be to where its green is.
    Polynomial red{};        // From there to its red and its blue.
    Polynomial blue{};
    Polynomial vignetting{}; // The share of the light that arrives, by the square of the distance.

    // From lensfun's database, which is loaded the first time that a photo could be in it. Later calls for the same
    // photo are quick.
    static Calibration lookUp(const SourceInfo &source, const Choice &choice = {});
    // What an edit has stored, unless that is of another shot, as when one sidecar is used for many photos.
    static Calibration inUse(const QString &stored, const SourceInfo &source, const Choice &choice = {});
    static Calibration fromJson(const QString &text); // Throws a usage error. No text is no calibration.
    QString toJson() const;
};

} // namespace calotype::lens
