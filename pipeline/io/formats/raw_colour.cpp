#include "pipeline/io/formats/raw_colour.h"

#include "pipeline/colour/camera_profile.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/io/formats/dcp.h"
#include "pipeline/io/formats/dng_tags.h"
#include "pipeline/io/source.h"

#include <libraw.h>

#include <algorithm>

namespace calotype {
namespace {

// Empty unless it can be inverted. LibRaw leaves zeros where a file has no matrix.
template <typename Rows>
std::optional<Matrix3> matrixOf(const Rows &rows)
{
    Matrix3 matrix;
    for (int row = 0; row < 3; ++row)
        std::copy_n(rows[row], 3, matrix.rows[row].begin());
    if (!matrix.isInvertible())
        return {};
    return matrix;
}

// With green at 1. Empty unless all are within reason.
template <typename Values>
std::optional<Vector3> gainsOf(const Values &values)
{
    const Vector3 gains{values[0] / values[1], 1, values[2] / values[1]};
    if (!std::ranges::all_of(gains, [](double gain) { return gain > 0.01 && gain < 100; }))
        return {};
    return gains;
}

// A DNG's matrices, for different lights.
std::vector<CameraMatrix> calibrationsOf(const libraw_colordata_t &colour)
{
    const float *balance = colour.dng_levels.analogbalance;
    const Matrix3 analogue = Matrix3::diagonal(gainsOf(balance).value_or(Vector3{1, 1, 1}));
    std::vector<CameraMatrix> found;
    for (const libraw_dng_color_t &stored : colour.dng_color) {
        const double kelvin = kelvinOfIlluminant(stored.illuminant);
        if (const auto matrix = matrixOf(stored.colormatrix)) {
            std::erase_if(found, [kelvin](const CameraMatrix &other) { return other.kelvin == kelvin; });
            found.push_back({kelvin, analogue * matrixOf(stored.calibration).value_or(Matrix3{}) * *matrix});
        }
    }
    return found;
}

// From LibRaw's table of cameras; or else from its matrix to sRGB, which is the maker's or the identity.
Matrix3 libraryMatrix(const libraw_colordata_t &colour)
{
    if (const auto matrix = matrixOf(colour.cam_xyz))
        return *matrix;
    const Vector3 daylight = gainsOf(colour.pre_mul).value_or(Vector3{1, 1, 1});
    return (rgbToXyz(srgbPrimaries) * matrixOf(colour.rgb_cam).value_or(Matrix3{}) * Matrix3::diagonal(daylight))
        .inverted();
}

// Nikon's small raws and cameras' multiple exposures are balanced already. Some of them no longer say by what.
void takeAsBalanced(Sensor &sensor, const Vector3 &daylight)
{
    const Vector3 applied = sensor.asShot == Vector3{1, 1, 1} ? daylight : sensor.asShot;
    sensor.xyzToCamera = Matrix3::diagonal(applied) * sensor.xyzToCamera;
    sensor.asShot = {1, 1, 1};
}

void applyDngColour(Sensor &sensor, const std::vector<CameraMatrix> &calibrations, std::optional<Chromaticity> white)
{
    if (calibrations.size() == 1)
        sensor.xyzToCamera = calibrations.front().xyzToCamera;
    if (calibrations.size() == 2)
        sensor.calibrations = calibrations;
    if (white) {
        const Vector3 neutral = matrixUnder(sensor, Temperature::of(*white).kelvin) * white->xyz();
        sensor.asShot = gainsOf(reciprocal(neutral)).value_or(sensor.asShot);
    }
    sensor.xyzToCamera = matrixUnder(sensor, lightOf(sensor, reciprocal(sensor.asShot)).kelvin);
}

} // namespace

Sensor cameraColourOf(const LibRaw &raw, const DngTags &tags)
{
    Sensor sensor{.red = {}, .xyzToCamera = rgbToXyz(srgbPrimaries).inverted()};
    if (raw.imgdata.idata.colors != 3)
        return sensor;
    const libraw_colordata_t &colour = raw.imgdata.color;
    sensor.xyzToCamera = libraryMatrix(colour);
    const Vector3 daylight = gainsOf(reciprocal(sensor.xyzToCamera * d65.xyz())).value_or(Vector3{1, 1, 1});
    sensor.asShot = gainsOf(colour.cam_mul).value_or(daylight);
    const bool isDng = raw.imgdata.idata.dng_version != 0;
    sensor.hasMatrix = matrixOf(colour.cam_xyz) || matrixOf(colour.rgb_cam).value_or(Matrix3{}) != Matrix3{} ||
                       (isDng && !calibrationsOf(colour).empty());
    sensor.hasWhiteBalance = gainsOf(colour.cam_mul) || tags.asShotWhite;
    if (isDng)
        applyDngColour(sensor, calibrationsOf(colour), tags.asShotWhite);
    else if (colour.as_shot_wb_applied)
        takeAsBalanced(sensor, daylight);
    return sensor;
}

void completeColour(Source &source, const QByteArray &bytes)
{
    Sensor &sensor = *source.sensor;
    if (sensor.isMonochrome)
        return;
    if (const QString failure = failureOf([&] { sensor.profile = profileInDng(bytes); }); !failure.isEmpty())
        source.notices += Text::tr("Only its colour matrices are used, as %1.").arg(failure);
    if (!sensor.hasMatrix)
        source.notices += Text::tr("Neither the file nor LibRaw %1 has a colour matrix for this camera, so its colours "
                                   "are an estimate. A DCP profile or a newer LibRaw would give the right ones.")
                              .arg(QString::fromLatin1(LibRaw::version()).section(u'-', 0, 0));
    if (!sensor.hasWhiteBalance)
        source.notices += Text::tr("The file has no white balance, so that is an estimate.");
}

} // namespace calotype
