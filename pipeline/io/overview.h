#pragma once

#include "pipeline/io/mosaic_noise.h"
#include "pipeline/io/source.h"

#include <future>

namespace calotype {

// A photo as a few thousand cells, as it is stored. What is measured of its light and colour is measured on this, on
// the host, so the result is the same on any device.
struct Overview {
    struct Cell {
        // For a raw, the camera's own RGB from 0 at black to 1 at clipping, with its shading corrected. Otherwise
        // working RGB.
        Vector3 colour{};
        bool isSound = true; // Not so if it is partly clipped or transparent.
    };

    QSize size{0, 0};
    std::vector<Cell> cells{}; // Row by row.
    // Valid only for a mosaic. It is measured on the samples themselves, when it is first asked for.
    std::shared_future<MosaicNoise> noise{};
    std::shared_future<double> blurRadius{}; // See blurRadiusOf(). Also measured when it is first asked for.

    QSize pixels{0, 0}; // The photo's own size, as it is stored.

    static Overview of(const Source &source);
};

// The source's own, or else that of the photo at its path, which takes as long as to decode it, and may throw.
std::shared_ptr<const Overview> overviewOf(const SourceInfo &source);

// The gain that evens out a raw's shading at a stored pixel, roughly.
double shadingNear(const Source &source, QPoint site, int colour);
// A raw's sample from 0 at black to 1 at clipping. `channel` is 0 in a mosaic.
double levelAt(const Source &source, QPoint site, int channel);

} // namespace calotype
