#pragma once

#include "pipeline/engine/engine.h"
#include "pipeline/engine/exporter.h"

// What someone who edits in the window would notice: latency, and costs that grow with use.
namespace calotype::cli {

// The same photo under a new identity, so that nothing that an earlier run has cached is used.
SourcePointer asNew(const Source &source);

// A table of how long the window's pipes take to answer a slider, a pan and a zoom.
QString viewLatencies(Engine &engine, const SourcePointer &source, const Edit &edit, int runs);

// A table of the cost of a long history that ends in `edit`, beside that of its last state alone.
QString historyCost(Exporter &exporter, const Source &source, const Edit &edit, int steps, int runs);

// A table of this process's memory, as it opens and views a photo again and again.
QString memoryOverPhotos(Engine &engine, const QString &path, const Edit &edit, int photos);

} // namespace calotype::cli
