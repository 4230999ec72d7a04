#pragma once

#include "pipeline/selection/grid.h"

namespace calotype::selection {

// A picture cut into small pieces of even colour, each of which stays near one cell of a grid.
struct Superpixels {
    // About this many make up the side of one of the network's patches.
    static constexpr int perPatch = 3;

    Superpixels(const Colours &picture, const std::stop_token &stop);

    // Moves the outline of a coarse shape, given as likelihoods at any size, to the edges of the picture's colours.
    // The result has a likelihood for each piece.
    Plane snap(const Plane &coarse, const std::stop_token &stop) const;
    // Gives each pixel the value of its piece.
    Plane spread(const Plane &values) const;

    float step = 1;   // The side of a cell, in pixels.
    Grid<int> pieces; // Of each pixel.
    Colours colours;  // Of each piece.
    Colours places;   // Of each piece: x and y in pixels, and its area as the third value.
};

} // namespace calotype::selection
