#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// What a gain map's samples mean, for red, green and blue (ISO 21496-1). A sample s from 0 to 1 stands for
// low + (high - low) s^(1 / gamma) stops, and the HDR picture is (base + baseOffset) 2^stops - hdrOffset.
typedef struct GainCoding {
    Floats3 low, high, gamma, baseOffset, hdrOffset;
} GainCoding;

END_SHARED
