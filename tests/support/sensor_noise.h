#pragma once

#include "tests/support/rendering.h"

#include <cmath>
#include <numbers>

namespace calotype::test {

inline double gaussian(int x, int y, int channel)
{
    return std::sqrt(-2 * std::log(1 - 0.999999 * noise(x, y, channel))) *
           std::cos(2 * std::numbers::pi * noise(x, y, channel + 3));
}

// As a sensor records it that clips at this many electrons, and has a read noise of `read` of them.
inline Scene noisy(const Scene &scene, double electrons, const Vector3 &asShot, double read = 0)
{
    return [=](int x, int y) {
        Vector3 colour = scene(x, y);
        for (int channel = 0; channel < 3; ++channel) {
            const double electron = asShot[channel] / electrons;
            colour[channel] +=
                gaussian(x, y, channel) * std::sqrt(electron * (colour[channel] + read * read * electron));
        }
        return colour;
    };
}

inline Vector3 meanOf(const Bitmap &picture, const QRect &area)
{
    Vector3 mean{};
    for (int y = area.top(); y <= area.bottom(); ++y)
        for (int x = area.left(); x <= area.right(); ++x)
            for (int channel = 0; channel < 3; ++channel)
                mean[channel] += pixelOf(picture, x, y)[channel] / (area.width() * area.height());
    return mean;
}

} // namespace calotype::test
