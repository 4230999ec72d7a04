#pragma once

#include "app/cli/arguments.h"
#include "pipeline/export/batch.h"
#include "pipeline/sidecar/record.h"

#include <span>

namespace calotype::cli {

QCommandLineOption copyOption();
// The file itself, or the virtual copy that --copy names.
Photo photoNamed(const QString &path, const Arguments &arguments);

bool isMissingCopy(const Photo &photo);
// Throws for a virtual copy that there is not.
Record existingRecord(const Photo &photo);

ColourLabel parseLabel(const QString &text);

// Those that say which photos are exported, and with what edit.
Options inputOptions();

// Adds the photos that the operands name and the filters let through, the same ones to each batch. Returns false after
// reporting a folder that has none at all, or some that cannot be named.
bool addPhotos(std::span<Batch> batches, const Arguments &arguments);

} // namespace calotype::cli
