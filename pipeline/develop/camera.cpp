#include "pipeline/develop/camera.h"

#include <algorithm>

namespace calotype {
namespace {

Vector3 reciprocal(const Vector3 &values)
{
    return {1 / values[0], 1 / values[1], 1 / values[2]};
}

Vector3 multipliersFor(const Sensor &sensor, const Temperature &light)
{
    // An extreme light can lie outside what the matrix describes, and give a channel no response.
    Vector3 response = sensor.xyzToCamera * light.chromaticity().xyz();
    const double weakest = std::ranges::max(response) / 64;
    for (double &channel : response)
        channel = std::max(channel, weakest);
    return {response[1] / response[0], 1, response[1] / response[2]};
}

} // namespace

Camera::Camera(const Sensor &sensor, const Development &development) : black(sensor.black)
{
    const Vector3 multipliers = development.light ? multipliersFor(sensor, *development.light) : sensor.asShot;
    for (int site = 0; site < 4; ++site)
        gain[site] = float(multipliers[site == 3 ? 1 : site] / (sensor.white - black[site]));
    std::ranges::copy(multipliers, ceiling.begin());

    // Balanced camera RGB is taken to be what the camera would see under D65, so that neutral stays neutral.
    const Matrix3 fromWorking = sensor.xyzToCamera * rgbToXyz(workingPrimaries);
    const Matrix3 balanced = Matrix3::diagonal(reciprocal(fromWorking * Vector3{1, 1, 1})) * fromWorking;
    const double lift = development.gain;
    toWorking = (Matrix3::diagonal({lift, lift, lift}) * balanced.inverted()).floats();
}

Temperature lightAsShot(const Source &source)
{
    if (!source.sensor)
        return Temperature::of(d65);
    return Temperature::of(Chromaticity::of(source.sensor->xyzToCamera.inverted() * reciprocal(source.sensor->asShot)));
}

double sensorLevel(const Source &source, double share)
{
    constexpr int steps = 48;
    const Sensor &sensor = *source.sensor;
    const QSize size = source.pixels.size();
    std::vector<std::uint16_t> greens;
    for (int index = 0; index < steps * steps; ++index) {
        const int x = (size.width() - 1) * (index % steps) / steps;
        const int y = (size.height() - 1) * (index / steps) / steps;
        const int green =
            source.pixels.channels() == 3 ? 3 * x + 1 : x + (x + y + sensor.red.manhattanLength() + 1) % 2;
        greens.push_back(source.pixels.row<std::uint16_t>(y)[green]);
    }
    const auto wanted = greens.begin() + qsizetype(share * double(greens.size() - 1));
    std::ranges::nth_element(greens, wanted);
    return (*wanted - sensor.black[1]) / (sensor.white - sensor.black[1]);
}

} // namespace calotype
