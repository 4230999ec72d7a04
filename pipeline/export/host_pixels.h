#pragma once

#include "pipeline/core/bitmap.h"

#include <span>
#include <stop_token>

// Work on rendered pixels, which have left the device. They are RGB, or RGB with straight alpha.
namespace calotype {

// A row's samples, with integers scaled to run from 0 to 1.
void loadRow(const Bitmap &pixels, int y, std::span<float> values);
// Dithering applies to 8-bit colour, and leaves whole levels as they are.
void storeRow(const Bitmap &pixels, int y, std::span<const float> values, bool dithers = false);

// Fills `to`, which has the same channels but any size and sample. It filters the values as they are encoded, which
// suits enlarging and lettering. Throws a cancellation once stopped.
void resize(const Bitmap &from, const Bitmap &to, bool dithers = false, const std::stop_token &stop = {});

} // namespace calotype
