#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/core/hash.h"
#include "pipeline/core/raster.h"
#include "pipeline/engine/notes.h"

#include <array>

namespace calotype {

// Rendered pixels for the screen.
struct Frame {
    Bitmap pixels; // 8-bit RGBA in sRGB, with straight alpha.
    Bitmap shown;  // The same for the screen, if a Viewing makes that any different.
    Region region;
    QSize pictureSize;  // Of the whole edited picture at scale 1.
    Hash source = 0;    // Source::id.
    int revision = 0;   // What Pipes::show() returned for the edit.
    bool exact = false; // The very pixels of an export at this size, instead of a quicker approximation.
    Notes notes;
};

// How many of a frame's pixels have each 8-bit value of red, green and blue.
using Histogram = std::array<std::array<int, 256>, 3>;

Histogram histogramOf(const Frame &frame);

// Plots the levels in each column of an 8-bit RGBA picture, with white at the top. The result is 8-bit RGB, with at
// most `columns` columns. Each channel glows where the picture's same channel has many pixels.
Bitmap waveformOf(const Bitmap &picture, int columns);

} // namespace calotype
