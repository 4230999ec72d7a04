#pragma once

#include "pipeline/operators/spots/source_search.h"

namespace calotype {

class Operator;

namespace local {

// Adds a healing stroke on each speck of sensor dust that is still to be seen, and returns how many. It completes the
// strokes, and throws, as complete() does.
int healDust(Queue &queue, const Source &source, Retouching &retouching);

// What to show in place of an edit so that dust stands out. It is never stored.
Edit withDustView(const Edit &edit);
// The operator for the settings that that adds, and null for any others.
std::shared_ptr<const Operator> dustViewFor(const Settings &settings);

} // namespace local
} // namespace calotype
