#pragma once

#include "pipeline/selection/matting.h"
#include "pipeline/selection/patches.h"

namespace calotype::selection {

// Sky and foliage without the network, from colour, smoothness and position. The other classes stay empty.
Classes guessSky(const Colours &picture);

// The sky's share of each pixel's light. A matte gives the skyline. Twigs in the sky, and gaps in a tree, are too many
// and too fine for that, so they are told by how much darker a pixel is than the sky behind it.
class SkyMatte {
public:
    // `darkest` has the darkest full-size colours in each of the picture's pixels.
    SkyMatte(const Colours &picture, const Colours &darkest, const Superpixels &superpixels, const Classes &classes,
             const std::stop_token &stop);

    // For a pixel of any size, at a place in fractions of the picture.
    float at(float u, float v, Colour colour) const;

private:
    Matte m_skyline;
    Colours m_sky;   // Its colour, also behind what stands before it.
    Plane m_gaps;    // Where it may show below the skyline.
    Plane m_twigs;   // How much darker than the sky the darkest thing nearby is, or 0 in open sky.
    Plane m_settled; // 0 or 1 where no pixel can be anything else, and otherwise negative.
};

} // namespace calotype::selection
