#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// Healing compares this many points around a spot's rim, and keeps this many terms of their Fourier series.
SHARED_INT(RIM_SAMPLES, 128);
SHARED_INT(HARMONICS, 24);

typedef struct SpotCircle {
    float x, y, radius;
    int toSourceX, toSourceY;
} SpotCircle;

END_SHARED
