#pragma once

#include "pipeline/engine/context.h"
#include "pipeline/operators/film/stock.h"

namespace calotype::negative {

// Prints the light that a negative has recorded on one of the film model's papers, timed and filtered so that middle
// grey stays, and scans the print from its black to its white.
Image printed(Context &context, const Image &scene, const film::Stock &paper);

} // namespace calotype::negative
