#pragma once

#include "pipeline/core/bitmap.h"

namespace calotype {

// In cd/m2, of each pixel's strongest channel (CTA-861.3).
struct LightLevels {
    float brightest = 0;
    float mean = 0;
};

// A picture in ITU-R BT.2100's perceptual quantiser.
struct PqPicture {
    Bitmap pixels; // 16 bits.
    LightLevels levels;

    // From floats in working RGB, with any alpha last. White becomes 203 cd/m2 (BT.2408).
    static PqPicture of(const Bitmap &linear);
};

} // namespace calotype
