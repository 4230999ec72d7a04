#pragma once

#include "pipeline/edit/step.h"

namespace calotype {
class Engine;
}

namespace calotype::cli {

// Makes `steps`, which are to follow `edit`, also store the fill or the source of each of the Remove tool's strokes.
void completeStrokes(std::vector<Step> &steps, const Edit &edit, Engine &engine, const Source &source, bool healsDust);

} // namespace calotype::cli
