#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/engine/engine.h"
#include "pipeline/io/source.h"

namespace calotype::cli {

// A table of how long the window's pipes take to answer a slider, a pan and a zoom.
QString viewLatencies(Engine &engine, const SourcePointer &source, const Edit &edit, int runs);

} // namespace calotype::cli
