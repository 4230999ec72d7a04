#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// Non-local means: one factor for L*, and one for a* and b*.
typedef struct LabFactors {
    float lightness, chroma;
} LabFactors;

// The rest is for the regression denoiser.

// Between working RGB and the luma and two chromas that are denoised.
typedef struct Basis {
    Matrix primaries;
    ToneCurve curve;
    Matrix opponents;
} Basis;

// The variance of each plane of the basis is its gain times (luma + pedestal) ^ power.
typedef struct Noise {
    float pedestal HOST_DEFAULT(1);
    float power HOST_DEFAULT(0);
    Floats3 gain HOST_DEFAULT({});
    // At 1, a chroma also varies with luma, in proportion to saturation: in linear light a red wall's noise is red.
    float tint HOST_DEFAULT(0);
} Noise;

// Noise is measured in square blocks of this side.
SHARED_INT(NOISE_BLOCK_SIDE, 8);

typedef struct NoiseBlock {
    float luma;
    float repeats; // The share of the pixels that equal the one to their left.
    Floats3 busyness;
    Floats3 variance;
} NoiseBlock;

// The prefilter compares a pixel with this many others. With their opposites, they fill a disc of radius 3.
SHARED_INT(PREFILTER_OFFSETS, 18);

// A work-item of the prefilter's first passes walks down this many rows.
SHARED_INT(PREFILTER_ROWS, 8);

// A pixel of the window that is fitted.
typedef struct WindowTap {
    int x, y;
    float across, down; // The position as features.
    float falloff;      // The logarithm of the weight that the distance leaves, to base 2.
} WindowTap;

END_SHARED
