#pragma once

#include "pipeline/compute/planes.h"
#include "pipeline/core/raster.h"
#include "pipeline/develop/development.h"

namespace calotype {

// Gives DenoisedMosaic's first stage on a rectangle of the stored picture. It has `render` make what it does not hold.
using DenoisedTiles = std::function<Image(const QRect &rect, const std::function<Image(const QRect &)> &render)>;

// A region of the source, upright, in working RGB, and with every value finite. Below scale 1, where little noise
// shows, the network is used only if there are `tiles`.
Picture develop(Queue &queue, const Source &source, const Development &development, const Region &region,
                const DenoisedTiles &tiles = {});

// The planes of Source::passes, which must not be null. Only OpenEXR files have them, and those are stored upright.
Image developPasses(Queue &queue, const Source &source, const Region &region);

} // namespace calotype
