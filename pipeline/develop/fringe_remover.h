#pragma once

#include "kernels/shared/geometry.h"
#include "pipeline/compute/queue.h"
#include "pipeline/develop/development.h"

namespace calotype {

// Moves red and blue to where green is. It works on a grid whose pixel (0, 0) has its corner at the stored pixel
// `origin`, and is `pitch` of those wide.
class FringeRemover {
public:
    FringeRemover(const Source &source, const Development &development, QPoint origin, int pitch = 1);

    // In the grid's pixels. Zero if there is nothing to do.
    float largestShift() const { return m_shifts.largest; }

    // For Bayer's quads, between the demosaic's green and its red and blue, which then has no fringes to take for
    // detail. `mosaic` is companded, and it and `green` must reach quadMargin() beyond `quads`.
    Image alignedQuads(Queue &queue, const QRect &quads, const Image &mosaic, const Image &green,
                       const kernels::Floats3 &ceiling) const;
    int quadMargin() const { return differenceReach() + greenReach(); }

    // For working RGB, which must reach pixelMargin() beyond `rect` as far as the picture does.
    Image alignedPixels(Queue &queue, const QRect &rect, const Image &working) const;
    // The same for the sensor's own RGB, which must reach that far everywhere. It gives two planes: red and blue.
    Image alignedChannels(Queue &queue, const QRect &rect, const Image &channels) const;
    int pixelMargin() const { return int(largestShift()) + 3; }

private:
    int greenReach() const { return (qRound(largestShift()) + 3) / 2; }
    int differenceReach() const { return qRound(largestShift() / 2) + 1; }

    const Source &m_source;
    kernels::FringeShifts m_shifts{};
};

} // namespace calotype
