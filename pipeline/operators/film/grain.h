#pragma once

#include "pipeline/operators/film/processing.h"
#include "pipeline/operators/film/spread.h"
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

    // As `Grain` in kernels/film/develop.cl.
    struct Constants {
        // By channel and sub-layer: the density with every particle developed, that of one, and the floor's part.
        std::array<Triple, 3> greatest{};
        std::array<Triple, 3> particle{};
        std::array<Triple, 3> floor{};
        Triple uniformity{0.97F, 0.97F, 0.99F};
        int drawsPerChannel = 3;
        int seed = 0;
    } constants;
};

// For each channel, the densities of its sub-layers by that of the whole.
DeviceTable subLayerTable(Queue &queue, const Stock &film, const Processing &development);

} // namespace calotype::film
