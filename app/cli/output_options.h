#pragma once

#include "app/cli/arguments.h"
#include "pipeline/export/batch.h"

namespace calotype::cli {

// Those that say where exports go and what they are like.
Options outputOptions();

// A batch that has no photos yet. `isSingle` says that one file is to be exported, which may then be given any path.
Batch batchFrom(const Arguments &arguments, bool isSingle);

} // namespace calotype::cli
