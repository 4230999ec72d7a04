#pragma once

#include "pipeline/library/recipe.h"

namespace calotype {

// What one photo's edit has had changed from `before` to `after`, and nothing else of it, for other photos. Nothing if
// none of that is for them, as the strokes of Remove are not.
std::optional<Recipe::Result> sameChange(const History &before, const History &after, const SourceInfo &source);

} // namespace calotype
