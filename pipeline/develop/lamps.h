#pragma once

#include "pipeline/io/overview.h"

namespace calotype {

// A lamp of a pure colour clips in one channel long before the others. From a pixel alone that looks like a change of
// hue, and gives dark rings. So its colour is taken from the glow around it, and the clipped channels are continued.
//
// For each cell of a raw's overview: the camera RGB of the lamp that has clipped there, with its strongest channel at
// 1, times how sure that is; and then that certainty. Empty if there is no such lamp.
std::vector<float> findLamps(const Overview &overview, const Sensor &sensor);

} // namespace calotype
