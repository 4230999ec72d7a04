#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/compute/planes.h"

namespace calotype {

// Converts a picture to `profile` and brings it into `out`, which has its size. With three channels, what is
// transparent is laid on white. Integer samples are clipped to the profile's gamut; floats are not.
void readOut(Queue &queue, const Picture &picture, const Profile &profile, const Bitmap &out);

} // namespace calotype
