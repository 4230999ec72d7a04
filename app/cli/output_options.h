#pragma once

#include "app/cli/arguments.h"
#include "pipeline/export/batch.h"

namespace calotype::cli {

// Those that say where exports go and what they are like.
Options outputOptions();

// A batch for each of the saved settings, with no photos yet. `isSingle` says that one photo is to be exported, which
// may then be given any path.
std::vector<Batch> batchesFrom(const Arguments &arguments, bool isSingle);

} // namespace calotype::cli
