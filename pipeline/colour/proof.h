#pragma once

#include "pipeline/colour/colour_map.h"

namespace calotype {

// What becomes of colours that are converted to a profile, such as a printer's. Both maps give working RGB.
struct Proof {
    struct Options {
        bool isPerceptual = false; // Or else relative colorimetric. Either maps black to black.
        bool showsPaper = false;   // The paper's own white and the ink's own black, in place of the screen's.
    };

    // Throws if nothing can be converted to the profile.
    Proof(const Profile &profile, Options options);

    ColourMap look;
    ColourMap nearest; // Leaves alone what is within the gamut.
    // How far, in CIE 1976 units, `nearest` may move a colour that still counts as within the gamut.
    float tolerance = 2;
};

} // namespace calotype
