#include "pipeline/develop/camera.h"

#include "pipeline/edit/calibration.h"
#include "pipeline/io/formats/dcp.h"

#include <algorithm>
#include <cmath>

namespace calotype {

Hash calibratedId(const SourceInfo &source)
{
    const std::optional<RawCalibration> calibration = RawCalibration::of(source);
    return calibration ? hashOf(source.id, calibration->hash()) : source.id;
}

std::shared_ptr<const CameraProfile> profileFor(const Sensor &sensor, const Development &development)
{
    if (sensor.isMonochrome || development.look)
        return {};
    if (!development.profile.isEmpty())
        return readDcp(development.profile);
    return development.usesEmbeddedProfile ? sensor.profile : nullptr;
}

Vector3 multipliersFor(const Sensor &sensor, const Development &development)
{
    if (sensor.isMonochrome)
        return {1, 1, 1};
    return development.light ? multipliersFor(sensor, *development.light) : sensor.asShot;
}

// A chosen profile knows nothing of gains that this file's samples have had, such as a DNG's analogue balance.
Temperature lightFor(const CameraProfile &profile, const Sensor &sensor, const Development &development)
{
    const Vector3 neutral = reciprocal(multipliersFor(sensor, development));
    return sensor.hasMatrix && &profile != sensor.profile.get() ? lightOf(sensor, neutral) : profile.lightOf(neutral);
}

// One matrix is taken to hold for balanced camera RGB under any light. Two were each measured under their own.
Matrix3 matrixFor(const Sensor &sensor, const Development &development)
{
    if (sensor.isMonochrome)
        return {};
    if (development.look)
        return development.look->toWorking;
    if (const auto profile = profileFor(sensor, development);
        profile && (profile != sensor.profile || profile->hasForwardMatrices()))
        return profile->toWorking(lightFor(*profile, sensor, development));
    if (sensor.calibrations.empty())
        return balancedToWorking(sensor.xyzToCamera, std::nullopt);
    const Temperature light = development.light ? Temperature{development.light->kelvin, development.light->tint}
                                                : lightOf(sensor, reciprocal(sensor.asShot));
    return balancedToWorking(matrixUnder(sensor, light.kelvin), light);
}

Camera cameraFor(const Sensor &sensor, const Development &development)
{
    Camera camera{};
    camera.black = sensor.black;
    camera.isShaded = !sensor.shading.points.empty();
    const Vector3 multipliers = multipliersFor(sensor, development);
    for (int site = 0; site < 4; ++site)
        camera.gain[site] = float(multipliers[site == 3 ? 1 : site] / (sensor.white - sensor.black[site]));
    std::ranges::copy(multipliers, camera.ceiling.begin());
    camera.blownGain = float(development.blownGain);
    const double lift = development.gain;
    camera.toWorking = {(Matrix3::diagonal({lift, lift, lift}) * matrixFor(sensor, development)).floats()};
    return camera;
}

Camera cameraFor(const Source &source, const Development &development)
{
    const Sensor &sensor = *source.sensor;
    Camera camera = cameraFor(sensor, development);
    if (source.pixels.sample() != Sample::Float32 || source.pixels.channels() > 1)
        return camera;
    const float unit = std::clamp(sensor.white * std::exp2(float(sensor.baselineExposure)), 1.F, 1e6F);
    for (float &gain : camera.gain)
        gain *= unit;
    for (float &ceiling : camera.ceiling)
        ceiling *= unit;
    for (float &entry : camera.toWorking.m)
        entry /= unit;
    return camera;
}

MosaicWindow::MosaicWindow(Queue &queue, const Source &source, const QRect &wanted)
{
    const Bitmap &mosaic = source.pixels;
    const bool keepsWhole =
        queue.device().isGpu && mosaic.rowBytes() * mosaic.size().height() <= queue.memoryBudget() / 8;
    rect = keepsWhole ? mosaic.rect() : wanted & mosaic.rect();
    samples = keepsWhole ? queue.resident(source.id, mosaic) : queue.upload(mosaic.part(rect));
}

std::optional<float> hotRatio(const Development &development)
{
    if (!development.hotPixels)
        return {};
    return std::exp2(3 - 2 * *development.hotPixels);
}

} // namespace calotype
