#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The noise at one level of the colour noise operator's pyramid. A pixel there is luminance, and two chromas: the
// camera's balanced red and blue, each less its green.
typedef struct ChromaLevel {
    Floats3 shot, read;   // A camera channel's variance is `shot` times its value, plus `read`.
    Floats3 luminance;    // The camera channels' shares in it.
    float threshold;      // Detail with less than this many times the noise's energy goes wholly.
    float cellsX, cellsY; // Of the grid of shading gains, for each pixel.
} ChromaLevel;

END_SHARED
