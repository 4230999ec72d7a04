#pragma once

#include "pipeline/sidecar/record.h"

namespace calotype {

// Three-way merges: `ours` and `theirs` are both changes of `before`, and the result has the work of both.

// Our changes follow their steps, parameter by parameter and mask by mask. Where both set one, ours holds and theirs
// is a step back.
History merged(History before, History ours, History theirs);
Record merged(const Record &before, const Record &ours, Record theirs);

} // namespace calotype
