#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

typedef struct DragoCurve {
    float perBrightest; // 1 / lwmax
    float height;       // max_light / log10(1 + lwmax)
    float exponent;     // ln bias / ln 0.5
} DragoCurve;

// The cells of a bilateral grid.
typedef struct GridSize {
    int width, height, depth;
} GridSize;

END_SHARED
