#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// Densities are in stops here. At D above the base, a layer has had the exposure (2^(D perDensity) - 1) gain + fog,
// where middle grey is 1.
typedef struct Inversion {
    Floats3 base, perDensity, gain;
    float fog, darkest;
    float contrast, brightness;
    float shoulder; // The light from which contrast falls to a half.
    float saturation;
    int isMonochrome;
} Inversion;

END_SHARED
