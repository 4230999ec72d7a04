#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// From a picture's pixels to those of a layer on it.
typedef struct LayerMapping {
    float x, y;         // Where in the layer the picture's first pixel falls.
    float cosine, sine; // Times the layer's pixels for each of the picture's.
    float magnification;
} LayerMapping;

typedef struct PictureSize {
    int width, height;
} PictureSize;

// A polynomial's coefficients, the constant first.
typedef SHARED_ARRAY(float, LensPolynomial, 5);
typedef struct LensTerms {
    LensPolynomial at;
} LensTerms;

typedef struct LensAxis {
    float x, y; // The picture's centre, as a pixel's index.
    float unit; // Half diagonals for each pixel.
} LensAxis;

END_SHARED
