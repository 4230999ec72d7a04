#pragma once

#include "pipeline/edit/parameter.h"

namespace calotype {

// What happens when an export's file is there already.
enum class Collision { Fail, Skip, Rename, Overwrite };

// The keys and labels of each enumeration's values, in order.
std::vector<Option> collisionOptions();
std::vector<Option> colourLabelOptions();

} // namespace calotype
