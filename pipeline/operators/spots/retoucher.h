#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/core/cache.h"
#include "pipeline/edit/edit.h"
#include "pipeline/operators/spots/patch.h"

namespace calotype::local {

// All that the Remove tool has done to a photo. The circles come first, and each thing works on the result of those
// before it.
struct Retouching {
    std::vector<Spot> circles{};
    std::vector<Removal> strokes{};

    static Instance instance() { return {"spots"}; }
    // Whether the tool is on or off.
    static Retouching of(const Edit &edit);

    bool isComplete(QSize picture) const;
};

// Renders a retouching on one raster.
class Retoucher {
public:
    // Gives any part of the picture as it was.
    using Fetch = std::function<Image(const QRect &)>;
    // A stroke is blended as a whole, so its patch is kept for the other tiles. One cache is for one picture.
    using Patches = Cache<Patch>;

    Retoucher(Queue &queue, const Raster &raster, const Retouching &retouching, Fetch fetch, Patches &patches);

    // Both take in the circles and the first `count` strokes, which must be complete.
    Image image(const QRect &rect, int count);
    Grid<Float4> pixels(const QRect &rect, int count);

private:
    Image withCircles(const QRect &rect) const;
    std::vector<Patches::Pointer> patchesOn(const QRect &rect, int count);

    Queue &m_queue;
    Raster m_raster;
    const Retouching &m_retouching;
    Fetch m_fetch;
    Patches &m_patches;
    std::vector<QRect> m_bounds; // Of each stroke.
};

} // namespace calotype::local
