#pragma once

#include "app/cli/arguments.h"
#include "pipeline/export/batch.h"

namespace calotype::cli {

// Those that say which photos are exported, and with what edit.
Options inputOptions();

// Adds the photos that the operands name and the filters let through. Returns false after reporting a folder that has
// none at all, or some that cannot be named.
bool addPhotos(Batch &batch, const Arguments &arguments);

} // namespace calotype::cli
