#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/compute/planes.h"

namespace calotype {

// `picture` must reach one pixel beyond `rect` wherever the whole picture does.
Picture sharpenedForOutput(Queue &queue, const Picture &picture, const QRect &rect, float amount);

// Converts a picture to `profile` and brings it into `out`, which has its size. With three channels, what is
// transparent is laid on white. Integer samples are clipped to the profile's gamut; floats are not.
// Only 8-bit colour is dithered, by its place in the raster.
void readOut(Queue &queue, const Picture &picture, const Profile &profile, bool dithers, const Bitmap &out);

} // namespace calotype
