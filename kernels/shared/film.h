#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The sizes of the tables: the chromaticity grid, the density cubes, and the gamut's boundary by lightness and hue.
SHARED_INT(GRID_SIZE, 128);
SHARED_INT(CUBE_SIZE, 32);
SHARED_INT(BOUNDARY_ROWS, 65);
SHARED_INT(BOUNDARY_COLUMNS, 257);

typedef struct PerChannel {
    float r, g, b;
} PerChannel;

// For each channel, a value's place in a table is value * scale + offset.
typedef struct TableAxes {
    Floats3 scale, offset;
    int count;
} TableAxes;

// The inverse of a camera's tone curve, taken to be Naka and Rushton's. An exponent of 0 leaves the picture alone.
typedef struct Expansion {
    float exponent, slope, offset, grey;
} Expansion;

// Inhibitor I acts as gain I / (1 + crowding I).
typedef struct Langmuir {
    PerChannel gain, crowding;
} Langmuir;

typedef struct GrainConstants {
    // At 3 channel + sub-layer: the density with every particle developed, that of one, and the floor's part.
    SHARED_ARRAY(float, greatest, 9);
    SHARED_ARRAY(float, particle, 9);
    SHARED_ARRAY(float, floor, 9);
    Floats3 uniformity;
    int drawsPerChannel, seed;
} GrainConstants;

// The result is `kept` times the smooth density, plus `amount` times the grainy density of the sub-layers from
// `firstSharp` on.
typedef struct GrainBlend {
    float kept, amount;
    int firstSharp;
} GrainBlend;

typedef struct PrintTiming {
    float time;
    PerChannel preflash;
} PrintTiming;

typedef struct ScanLevels {
    float gain, offset, ceiling;
} ScanLevels;

// Ottosson's Oklab: working RGB to cone responses, their cube roots to L, a and b, and both inverses.
typedef struct OklabMatrices {
    Matrix toCones, toLab, fromLab, fromCones;
} OklabMatrices;

END_SHARED
