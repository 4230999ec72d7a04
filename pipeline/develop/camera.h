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
    int isShaded = 0; // If so, the pixels stay white-balanced camera RGB until the shading has been evened out.
};

// How many times as bright as its neighbours a photosite must be to count as hot. Empty if none does.
std::optional<float> hotRatio(const Development &development);

} // namespace calotype
