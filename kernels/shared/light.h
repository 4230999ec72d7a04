#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The sliders of the Light tool, scaled for the kind of picture.
typedef struct LightAmounts {
    float ev, gain, contrast, highlights, shadows, whites, blacks, white, black;
    int isFinished;
} LightAmounts;

// The colour of the haze.
typedef struct Air {
    float r, g, b;
} Air;

END_SHARED
