#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The side of a cell of the mesh, in pixels.
SHARED_INT(MESH_CELL, 32);

// How one part joins the mask so far. `mode` is a MaskPart::Mode.
typedef struct Joint {
    int mode, invertsPart, isFirst, invertsResult;
} Joint;

// The lightest touch of a pen leaves the brush this many hundredths of its size.
SHARED_INT(LIGHTEST_SIZE, 40);

// A straight piece of a brush stroke.
typedef struct Segment {
    float x, y, alongX, alongY, inverseSquare;
    float inner, outer, strength, target;
    int stroke;
    // Only for a stroke that varies along its way: by a pen's pressure, or by the colour that it keeps to.
    int varies, keepsToColour;
    float pressure, pressureRise;
    float red, green, blue;
} Segment;

END_SHARED
