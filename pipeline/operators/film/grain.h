#pragma once

#include "pipeline/operators/film/darkroom.h"
#include "pipeline/operators/film/optics.h"
#include "pipeline/operators/film/tables.h"

namespace calotype::film {

// A film's particles, as pixels of one size see them: Volpato's model of three sub-layers, coarse to fine.
struct Grain {
    // Fog has grain too. This much density is added before the draw and taken off after it.
    static constexpr Vector3 floor{0.07, 0.08, 0.12};

    // `pixel` is in micrometres, and `size` multiplies the particles' diameter.
    Grain(const Stock &film, double pixel, double size, int seed);

    // The blur of a sub-layer's dye clouds, in those pixels.
    Spread clouds(int layer) const;

    kernels::GrainConstants constants{};
};

// For each channel, the densities of its sub-layers by that of the whole.
DeviceTable subLayerTable(Queue &queue, const Stock &film, const Processing &development);

} // namespace calotype::film
