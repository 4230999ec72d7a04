#pragma once

#include "pipeline/operators/spots/retoucher.h"

namespace calotype {

struct Source;

namespace local {

// The photo as it was shot, with the first `count` strokes. Searches look at this, so that no slider changes what they
// find.
Grid<Float4> pixelsAsShot(Queue &queue, const Source &source, const Retouching &retouching, int count,
                          const Region &region);

// Finds a fill or a source for each stroke that lacks one. It takes seconds, and ends early if the queue is cancelled.
// Throws a usage error if a stroke leaves nothing to copy, or if the result would be past a limit. Whatever it throws,
// the strokes keep what has been found, and another call carries on from there.
void complete(Queue &queue, const Source &source, Retouching &retouching);

} // namespace local
} // namespace calotype
