#pragma once

#include "pipeline/merge/alignment.h"

namespace calotype::merge {

// Adds what one homography cannot say: parallax, the lens's distortion, a rolling shutter.
void addFlow(Warp &warp, const Tones &guide, const Tones &frame, const std::stop_token &stop);

} // namespace calotype::merge
