#pragma once

#include "pipeline/io/source.h"

#include <QByteArray>

namespace calotype {

// The gain maps of a DNG's opcode list, as one grid over the source's pixels, which start at `corner` of an active
// area of this size. `hasPlanes` says that the file has one for each colour. Empty if there are no maps; other
// opcodes are passed over.
ColourGrid shadingOf(const QByteArray &opcodes, const Source &source, QSize activeArea, QPoint corner, bool hasPlanes);

} // namespace calotype
