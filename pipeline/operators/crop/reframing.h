#pragma once

#include "pipeline/compute/planes.h"
#include "pipeline/core/raster.h"
#include "pipeline/operators/crop/framing.h"

namespace calotype::crop {

// Renders a part of the plane, at one scale.
struct Reframing {
    const Framing &framing;
    QRectF frame;
    Raster raster;              // The input's.
    bool clearsOutside = false; // Whether what lies beyond the picture is transparent.

    QRect input(const QRect &rect) const;
    Picture apply(Queue &queue, const Picture &in, const QRect &rect) const;
};

} // namespace calotype::crop
