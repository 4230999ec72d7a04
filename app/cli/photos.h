#pragma once

#include "app/cli/arguments.h"
#include "pipeline/sidecar/record.h"

namespace calotype::cli {

QCommandLineOption copyOption();
// The file itself, or the virtual copy that --copy names.
Photo photoNamed(const QString &path, const Arguments &arguments);

bool isMissingCopy(const Photo &photo);
// Throws for a virtual copy that there is not.
Record existingRecord(const Photo &photo);

ColourLabel parseLabel(const QString &text);

} // namespace calotype::cli
