#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// From a sensor's samples to working RGB.
typedef struct Camera {
    SHARED_ARRAY(float, black, 4);
    SHARED_ARRAY(float, gain, 4); // Takes samples above black to white-balanced values, with green clipping at 1.
    Floats3 ceiling;              // Where each white-balanced channel clips.
    float blownGain;              // For where all three have clipped.
    Matrix toWorking;
    int isShaded; // If so, the pixels stay white-balanced camera RGB until the shading has been corrected.
} Camera;

// The shape of a camera profile's table, and the encoding of its values.
typedef struct HsvLayout {
    int hues, saturations, values;
    ToneCurve valueCurve;
} HsvLayout;

// The part of a mosaic that has been uploaded.
typedef struct MosaicRect {
    int x, y, width, height;
} MosaicRect;

// Where a pixel lies on a grid of gains: at start + step * pixel.
typedef struct GridAxis {
    float start, step;
    int points;
} GridAxis;

// How to set a stored picture upright.
typedef struct Reorientation {
    int lastX, lastY; // Of the stored raster if that axis is mirrored, else negative.
    int transpose;
} Reorientation;

// X-Trans tables have rows of this length, which repeat the pattern so that a vector can start at any column.
SHARED_INT(XTRANS_SPAN, 5 + 16);
SHARED_INT(XTRANS_RADIUS, 3);
SHARED_INT(XTRANS_DIRECTIONS, 4);

END_SHARED
