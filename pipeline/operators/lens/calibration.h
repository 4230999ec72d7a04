#pragma once

#include "pipeline/metadata/shooting.h"

#include <vector>

namespace calotype {
struct SourceInfo;
}
namespace calotype::lens {

inline constexpr QLatin1StringView fromMetadata("auto");

// A lens that the user has chosen, such as a manual one. A zero means the value in the photo's metadata.
struct LensChoice {
    QString model = fromMetadata;
    float focalLength = 0;
    float aperture = 0;
};

// What a photo's metadata says, with the user's choice in its place.
struct Shot : Shooting {
    bool isChosen = false; // Whether `lens` is one of lensNames(), from a LensChoice.

    // The file is read the first time only.
    static Shot of(const SourceInfo &source, const LensChoice &choice = {});
    // The same for shots that take the same correction, and empty if there can be none.
    QString key() const;
};

// Coefficients, from the constant term up.
using Polynomial = std::vector<double>;

// A lens's distortion, fringes and vignetting in one shot. Each is a factor that depends on the distance from the
// picture's centre, where a corner is at 1. One that has not been measured is empty.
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
    static Calibration lookUp(const SourceInfo &source, const LensChoice &choice = {});
    // What an edit has stored, unless that is of another shot, as when one sidecar is used for many photos.
    static Calibration inUse(const QString &stored, const SourceInfo &source, const LensChoice &choice = {});
    static Calibration fromJson(const QString &text); // Throws a usage error. No text is no calibration.
    QString toJson() const;
};

} // namespace calotype::lens
