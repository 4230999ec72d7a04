#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The side of a cell of the mesh, in pixels.
SHARED_INT(MESH_CELL, 32);

// How one part joins the mask so far. `mode` is a MaskPart::Mode.
typedef struct Joint {
    int mode, invertsPart, isFirst, invertsResult;
} Joint;

// A straight piece of a brush stroke.
typedef struct Segment {
    float x, y, alongX, alongY, inverseSquare;
    float inner, outer, strength, target;
    int stroke;
} Segment;

END_SHARED
