#pragma once

#include "pipeline/edit/edit.h"

namespace calotype {

enum class Turn { Left, Right, FlipHorizontally, FlipVertically };

// Turns the picture as it is seen, so a crop that is switched off does not come back.
void applyTurn(Turn turn, Edit &edit, const SourceInfo &source);

} // namespace calotype
