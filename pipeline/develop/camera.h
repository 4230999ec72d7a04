#pragma once

#include "pipeline/develop/development.h"
#include "pipeline/io/source.h"

namespace calotype {

// From a sensor's samples to working RGB, as `Camera` in kernels/lib/camera.cl.
struct Camera {
    Camera(const Sensor &sensor, const Development &development);

    std::array<float, 4> black{};
    std::array<float, 4> gain{};    // Takes samples above black to white-balanced values, with green clipping at 1.
    std::array<float, 3> ceiling{}; // Where each white-balanced channel clips.
    std::array<float, 9> toWorking{};
};

} // namespace calotype
