#pragma once

#include "pipeline/core/bitmap.h"

namespace calotype {

// Plots the levels in each column of an 8-bit RGBA picture, with white at the top. The result is 8-bit RGB, with at
// most `columns` columns. Each channel glows where the picture's same channel has many pixels.
Bitmap waveformOf(const Bitmap &picture, int columns);

} // namespace calotype
