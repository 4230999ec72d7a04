#include "pipeline/develop/camera.h"

#include "pipeline/io/source.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

Vector3 multipliersFor(const Sensor &sensor, const Temperature &light)
{
    // An extreme light can lie outside what the matrix describes, and give a channel no response.
    Vector3 response = matrixUnder(sensor, light.kelvin) * light.chromaticity().xyz();
    const double weakest = std::ranges::max(response) / 64;
    for (double &channel : response)
        channel = std::max(channel, weakest);
    return {response[1] / response[0], 1, response[1] / response[2]};
}

// From the XYZ that things would have under D65. One matrix is taken to hold for balanced camera RGB under any light.
// Two were each measured under their own, so XYZ is first adapted to that, as the DNG specification has it.
Matrix3 matrixFor(const Sensor &sensor, const Development &development)
{
    if (sensor.calibrations.empty())
        return sensor.xyzToCamera;
    const Temperature light = development.light ? *development.light : lightOf(sensor, reciprocal(sensor.asShot));
    // Further out a light may have no blue at all, and nothing can be adapted to it.
    const Temperature white{std::max(light.kelvin, 2400.0), std::clamp(light.tint, -20.0, 20.0)};
    return matrixUnder(sensor, light.kelvin) * adapt(d65, white.chromaticity());
}

} // namespace

Camera cameraFor(const Sensor &sensor, const Development &development)
{
    Camera camera{};
    camera.black = sensor.black;
    camera.isShaded = !sensor.shading.points.empty();
    const Vector3 multipliers = development.light ? multipliersFor(sensor, *development.light) : sensor.asShot;
    for (int site = 0; site < 4; ++site)
        camera.gain[site] = float(multipliers[site == 3 ? 1 : site] / (sensor.white - sensor.black[site]));
    std::ranges::copy(multipliers, camera.ceiling.begin());

    // Scaled so that neutral stays neutral.
    const Matrix3 fromWorking = matrixFor(sensor, development) * rgbToXyz(workingPrimaries);
    const Matrix3 balanced = Matrix3::diagonal(reciprocal(fromWorking * Vector3{1, 1, 1})) * fromWorking;
    const double lift = development.gain;
    camera.toWorking = {(Matrix3::diagonal({lift, lift, lift}) * balanced.inverted()).floats()};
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

Temperature lightAsShot(const SourceInfo &source)
{
    if (!source.sensor)
        return Temperature::of(d65);
    return lightOf(*source.sensor, reciprocal(source.sensor->asShot));
}

double sensorLevel(const Source &source, double share)
{
    constexpr int steps = 48;
    const Sensor &sensor = *source.sensor;
    const QSize size = source.pixels.size();
    std::vector<float> greens;
    for (int index = 0; index < steps * steps; ++index) {
        const int x = (size.width() - 1) * (index % steps) / steps;
        const int y = (size.height() - 1) * (index / steps) / steps;
        int green = source.pixels.channels() == 3 ? 3 * x + 1 : x;
        while (source.pixels.channels() == 1 && colourAt(sensor, {green, y}) != 1 && green + 1 < size.width())
            ++green;
        greens.push_back(withSampleType(
            source.pixels.sample(), [&]<typename Value>(Value) { return float(source.pixels.row<Value>(y)[green]); }));
    }
    const auto wanted = greens.begin() + qsizetype(share * double(greens.size() - 1));
    std::ranges::nth_element(greens, wanted);
    return (*wanted - sensor.black[1]) / (sensor.white - sensor.black[1]);
}

} // namespace calotype
