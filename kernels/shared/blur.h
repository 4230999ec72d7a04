#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The rows that a work-item of the direct convolution computes.
SHARED_INT(DIRECT_ROWS, 4);

// The coefficients of the recursive Gaussian.
typedef struct Recursion {
    float gain, lastStep, stepBefore, cut;
    int period, reach;
} Recursion;

END_SHARED
