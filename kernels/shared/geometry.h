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
typedef SHARED_ARRAY(float, LensPolynomial, 9);
typedef struct LensTerms {
    LensPolynomial at;
} LensTerms;

typedef struct LensAxis {
    float x, y;                     // Where it meets the picture, as a pixel's index.
    float unit;                     // Half diagonals for each pixel.
    float tangentialX, tangentialY; // As LensCorrection has them, but for distances in pixels.
} LensAxis;

typedef struct FringeShifts {
    LensAxis axis;
    SHARED_ARRAY(float, terms, 4); // Red's two and then blue's, as Fringes has them.
    float largest;                 // In pixels.
} FringeShifts;

END_SHARED
