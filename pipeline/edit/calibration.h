#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// What the raw decoder said of a photo's samples when the photo was first edited. It is stored with the edit and takes
// the place of what the decoder says now, so that a newer library cannot change the edit's colours or levels.
struct RawCalibration {
    QString fingerprint{}; // As Sensor has it. On any other samples these figures are not used.
    std::array<float, 4> black{};
    float white = 65535;
    Vector3 asShot{1, 1, 1};
    Matrix3 xyzToCamera{};
    std::vector<CameraMatrix> matrices{};
    double baselineExposure = 0;

    // Nothing unless it is a raw that has been decoded. A guess is not stored either: a newer library may know better.
    static std::optional<RawCalibration> of(const SourceInfo &source);

    bool fits(const SourceInfo &source) const { return source.sensor && source.sensor->fingerprint == fingerprint; }
    bool isSound() const;
    Hash hash() const;

    bool operator==(const RawCalibration &) const = default;
};

// The source as an edit with this calibration sees it. Its id and its pixels stay.
SourcePointer calibrated(SourcePointer source, const std::optional<RawCalibration> &calibration);

} // namespace calotype
