#pragma once

#include "pipeline/engine/engine.h"
#include "pipeline/engine/exporter.h"

namespace calotype::cli {

// A table of the cost of a long history that ends in `edit`, beside that of its last state alone.
QString historyCost(Exporter &exporter, const Source &source, const Edit &edit, int steps, int runs);

// A table of this process's memory, as it opens and views a photo again and again.
QString memoryOverPhotos(Engine &engine, const QString &path, const Edit &edit, int photos);

} // namespace calotype::cli
