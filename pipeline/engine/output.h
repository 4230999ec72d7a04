#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/compute/planes.h"

namespace calotype {

class Downloader;
class Plan;

// `picture` must reach one pixel beyond `rect` wherever the whole picture does.
Picture sharpenedForOutput(Queue &queue, const Picture &picture, const QRect &rect, float amount);

// Converts a picture to `profile` and brings it into `out`, which has its size. With three channels, what is
// transparent is laid on white. Integer samples are clipped to the profile's gamut; floats are not.
// Only 8-bit colour is dithered, by its place in the raster.
void readOut(Queue &queue, const Picture &picture, const Profile &profile, bool dithers, const Bitmap &out,
             Downloader *downloader = nullptr);

// Bands of a full-size tile, such that one can go to the host while the next is computed. Just the tile, where their
// margins would cost more than that saves.
std::vector<QRect> overlappingBands(const Plan &plan, const QRect &tile);

} // namespace calotype
