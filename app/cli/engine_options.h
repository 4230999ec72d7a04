#pragma once

#include "app/cli/arguments.h"
#include "pipeline/engine/engine.h"

namespace calotype::cli {

// --device, --memory and --tile.
Options deviceOptions();
EngineOptions engineOptionsFrom(const Arguments &arguments);
// All parts of a command get the same engine, and so share one memory budget. For the main thread.
std::shared_ptr<Engine> engineFor(const Arguments &arguments);

} // namespace calotype::cli
