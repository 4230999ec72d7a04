#pragma once

#include "pipeline/core/bitmap.h"

namespace calotype {

class TiffFile;

// The first `channels` samples of each pixel, from strips or tiles, planar or not. Integers are scaled to the full
// range of the smallest Sample that holds them; 32-bit ones are rounded to 16.
Bitmap readTiffSamples(const TiffFile &file, QSize size, int channels);

// Throws the error that libtiff has just met.
[[noreturn]] void throwTiffError(const TiffFile &file);

} // namespace calotype
