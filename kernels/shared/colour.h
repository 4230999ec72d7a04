#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// What the mixer does to one colour.
typedef struct HueBand {
    float centre, turn, saturation, lightness;
} HueBand;

typedef struct HueBands {
    SHARED_ARRAY(HueBand, at, 9); // The ninth is the first again, a full turn on.
} HueBands;

// What to add to Oklab's a and b.
typedef struct Tint {
    float a, b;
} Tint;

// For the shadows, the midtones and the highlights.
typedef struct RangeTints {
    SHARED_ARRAY(Tint, tint, 3);
    Floats3 lightness;
} RangeTints;

// A vignette's shape.
typedef struct Oval {
    float x, y, perWidth, perHeight, inner, outer;
} Oval;

// Where each curve begins among the numbers that Curve::pieces() gives, and where the last one ends.
typedef struct CurveStarts {
    SHARED_ARRAY(int, at, 5);
} CurveStarts;

END_SHARED
