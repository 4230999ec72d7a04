#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// t / (t slope + offset), where t is (x / grey)^contrast, up to `top`.
typedef struct Sigmoid {
    float contrast, top, slope, offset;
} Sigmoid;

// A table of tone shifts has SHIFTS_PER_STOP entries for each stop from middle grey, starting at LOWEST_SHIFT_STOP.
SHARED_INT(LOWEST_SHIFT_STOP, -8);
SHARED_INT(SHIFTS_PER_STOP, 8);
SHARED_INT(SHIFT_COUNT, 113);

END_SHARED
