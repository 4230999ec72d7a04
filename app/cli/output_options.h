#pragma once

#include "app/cli/arguments.h"
#include "pipeline/engine/exporter.h"

namespace calotype::cli {

// Those that say what an exported file is like, from --size to --overwrite.
Options outputOptions();
ExportOptions exportOptionsFrom(const Arguments &arguments, const Format &format);

} // namespace calotype::cli
