#pragma once

#include "pipeline/io/lens/correction.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/operators/lens/bodies.h"

namespace calotype {
struct Settings;
struct SourceInfo;
} // namespace calotype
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
    Body body{};           // For when lensfun does not know the camera.
    bool isChosen = false; // Whether `lens` is one of lensNames(), from a LensChoice.

    // The file is read the first time only.
    static Shot of(const SourceInfo &source, const LensChoice &choice = {});
    // The same for shots that take the same correction, and empty if there can be none.
    QString key() const;
};

// The correction for one shot, and where it is from.
struct Calibration : LensCorrection {
    QString shot{};         // Shot::key(); or Sensor::fingerprint, for the one that is built into a raw.
    QString lens{};         // Lensfun's name for it. Empty if none was found.
    double focalLength = 0; // The one that was looked up.

    // The one that is built into a raw: what an edit has stored, unless that is of another photo or there is none.
    static std::optional<Calibration> builtIn(const SourceInfo &source, const QString &stored = {});
    // From lensfun's database, which is loaded the first time that a photo could be in it. Later calls for the same
    // photo are quick.
    static Calibration lookUp(const SourceInfo &source, const LensChoice &choice = {});
    // What an edit has stored, unless that is of another shot, as when one sidecar is used for many photos.
    static Calibration inUse(const QString &stored, const SourceInfo &source, const LensChoice &choice = {});
    static Calibration fromJson(const QString &text); // Throws a usage error. No text is no calibration.
    QString toJson() const;
};

// Whether a raw's own gains have evened out its corners already, so that nothing more is to be done for vignetting.
bool hasEvenCorners(const SourceInfo &source);
// Whether these are the lens settings of a default look that even a plain development cannot do without.
bool isMandatory(const Settings &settings, const SourceInfo &source);

} // namespace calotype::lens
