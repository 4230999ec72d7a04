#include "pipeline/edit/calibration.h"

#include <algorithm>
#include <cmath>

namespace calotype {

std::optional<RawCalibration> RawCalibration::of(const SourceInfo &source)
{
    if (!source.sensor || source.sensor->fingerprint.isEmpty() || !source.sensor->hasMatrix ||
        !source.sensor->hasWhiteBalance)
        return std::nullopt;
    const Sensor &sensor = *source.sensor;
    RawCalibration calibration{sensor.fingerprint, sensor.black,        sensor.white,           sensor.asShot,
                               sensor.xyzToCamera, sensor.calibrations, sensor.baselineExposure};
    return calibration.isSound() ? std::optional(std::move(calibration)) : std::nullopt;
}

bool RawCalibration::isSound() const
{
    const auto isUsableMatrix = [](const Matrix3 &matrix) {
        return matrix.isInvertible() &&
               std::ranges::all_of(matrix.floats(), [](float each) { return std::abs(each) < 1e8F; });
    };
    const auto isUsable = [&](const CameraMatrix &each) { return each.kelvin > 0 && isUsableMatrix(each.xyzToCamera); };
    return white > std::ranges::max(black) && white < 1e9F && std::ranges::min(black) > -1e6F &&
           std::ranges::min(asShot) > 1e-6 && std::ranges::max(asShot) < 1e6 && isUsableMatrix(xyzToCamera) &&
           (matrices.empty() || matrices.size() == 2) && std::ranges::all_of(matrices, isUsable) &&
           std::abs(baselineExposure) < 1e9;
}

Hash RawCalibration::hash() const
{
    Hash result = hashOf(fingerprint, white, baselineExposure);
    const auto add = [&](const auto &numbers) { result = hashBytes(result, &numbers, sizeof numbers); };
    add(black);
    add(asShot);
    add(xyzToCamera);
    std::ranges::for_each(matrices, add);
    return result;
}

SourcePointer calibrated(SourcePointer source, const std::optional<RawCalibration> &calibration)
{
    if (!calibration || !calibration->fits(*source) || calibration == RawCalibration::of(*source))
        return source;
    const auto copy = std::make_shared<Source>(*source);
    Sensor &sensor = *copy->sensor;
    sensor.black = calibration->black;
    sensor.white = calibration->white;
    sensor.asShot = calibration->asShot;
    sensor.xyzToCamera = calibration->xyzToCamera;
    sensor.calibrations = calibration->matrices;
    sensor.baselineExposure = calibration->baselineExposure;
    sensor.hasMatrix = sensor.hasWhiteBalance = true; // Even if this library can only guess them.
    return copy;
}

} // namespace calotype
