#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/colour/temperature.h"
#include "pipeline/core/bitmap.h"
#include "pipeline/core/hash.h"

#include <QStringList>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace calotype {

struct CameraProfile;
struct GainTableMap;
struct HdrGainMap;
struct LensData;
struct Overview;

// How to set stored pixels upright: mirror them as stored, then swap x and y.
struct Orientation {
    bool mirrorX = false;
    bool mirrorY = false;
    bool transpose = false;

    static Orientation fromExif(int tag);
    bool operator==(const Orientation &) const = default;
};

// A camera's matrix under one light.
struct CameraMatrix {
    double kelvin = 0;
    Matrix3 xyzToCamera;

    bool operator==(const CameraMatrix &) const = default;
};

// Red, green and blue on a coarse grid, row by row. Its outer points lie on the edges of the stored picture.
struct ColourGrid {
    QSize size{0, 0};
    std::vector<std::array<float, 3>> points{};
};

// What a raw file says about its samples: a mosaic if there is one channel, camera RGB if there are three.
struct Sensor {
    QPoint red;                   // Where the red photosite is in the mosaic's first 2 x 2 block.
    std::array<float, 4> black{}; // Red, green (beside red), blue, green (beside blue).
    float white = 65535;
    Vector3 asShot{1, 1, 1};                  // Multipliers that make the scene's light neutral, with green at 1.
    Matrix3 xyzToCamera;                      // Under the light that it was shot in, if the file has more than one.
    std::vector<CameraMatrix> calibrations{}; // The two that it was mixed from, if it was.
    // Unless the mosaic is Bayer's: the colours of its first 6 x 6 block, row by row, with red 0, green 1 and blue 2.
    std::optional<std::array<int, 36>> xTrans{};
    ColourGrid shading{};        // Gains that even out the lens's and the sensor's fall-off. Mostly empty.
    double baselineExposure = 0; // In stops: how much brighter than other cameras' its maker wants it shown.
    bool hasMatrix = true;       // If not, neither the file nor the library knows it, and it is a guess.
    bool hasWhiteBalance = true; // The same for `asShot`.
    bool isMonochrome = false;   // It has no colour filters, and its three channels are equal.
    // Each of these is null if the file has none.
    std::shared_ptr<const CameraProfile> profile{};  // A DNG's own.
    std::shared_ptr<const GainTableMap> gainTable{}; // A phone's local tone mapping.
    std::shared_ptr<const LensData> lens{};          // The corrections that the camera states for its lens.
    // Tells these samples from any other photo's, whatever becomes of the file's name or metadata. Edits store it.
    QString fingerprint{};
};

// What is known of a photo without its pixels. It is enough to set the photo's parameters.
struct SourceInfo {
    QString path;       // Absolute.
    Hash id = nextId(); // Differs between any two sources.
    bool hasAlpha = false;
    Orientation orientation;
    Profile profile;              // Not used for a raw.
    std::optional<Sensor> sensor; // Only in a raw.
    bool sceneReferred = false;   // Scene light that still needs a display transform: raws and HDR files.
    bool hasPasses = false;
    QStringList notices{};                      // Sentences for the user on what may be wrong with the picture.
    std::shared_ptr<const Overview> overview{}; // Null unless the photo has been decoded.

    // Where a path that is stored in this photo's edit leads.
    QString beside(const QString &relative) const;

private:
    static Hash nextId();
};

// A decoded photo. It never changes, so any thread may read it.
struct Source : SourceInfo {
    static constexpr int passChannels = 7;

    Bitmap pixels; // The profile's channels, then straight alpha if there is any.
    // A render's albedo (RGB), normal (XYZ) and depth as floats, and 0 for any that it lacks. Null unless `hasPasses`.
    Bitmap passes;
    // What makes an HDR picture of `pixels`. Null if the file has none.
    std::shared_ptr<const HdrGainMap> gainMap{};

    QSize size() const { return orientation.transpose ? pixels.size().transposed() : pixels.size(); }
};

using SourcePointer = std::shared_ptr<const Source>;

// What follows from a sensor's description.

// A mosaic's colour at a stored pixel, or beyond the edges: red 0, green 1 or blue 2.
int colourAt(const Sensor &sensor, QPoint site);

// The camera's matrix under a light: a DNG's two calibrations are mixed by inverse temperature.
Matrix3 matrixUnder(const Sensor &sensor, double kelvin);
// The light under which the camera records grey as `neutral`.
Temperature lightOf(const Sensor &sensor, const Vector3 &neutral);

// Between the multipliers that balance a light and the camera's response to it.
Vector3 reciprocal(const Vector3 &values);

} // namespace calotype
