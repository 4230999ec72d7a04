#pragma once

#include "pipeline/colour/temperature.h"
#include "pipeline/io/source.h"

// What follows from a sensor's description.
namespace calotype {

// A mosaic's colour at a stored pixel, or beyond the edges: red 0, green 1 or blue 2.
int colourAt(const Sensor &sensor, QPoint site);

// The camera's matrix under a light: a DNG's two calibrations are mixed by inverse temperature.
Matrix3 matrixUnder(const Sensor &sensor, double kelvin);
// The light under which the camera records grey as `neutral`.
Temperature lightOf(const Sensor &sensor, const Vector3 &neutral);

// Between the multipliers that balance a light and the camera's response to it.
Vector3 reciprocal(const Vector3 &values);

} // namespace calotype
