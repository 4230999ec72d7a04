#pragma once

#include "pipeline/edit/settings.h"

namespace calotype {

enum class Turn { Left, Right, FlipHorizontally, FlipVertically };

// The crop's values that turn or flip what is seen, crop and all.
std::map<QString, Value> valuesAfter(Turn turn, const Settings &crop);

} // namespace calotype
