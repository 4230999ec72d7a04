#pragma once

#include "app/cli/arguments.h"
#include "pipeline/engine/engine.h"

namespace calotype::cli {

// --device, --memory and --tile.
Options deviceOptions();
EngineOptions engineOptionsFrom(const Arguments &arguments);

} // namespace calotype::cli
