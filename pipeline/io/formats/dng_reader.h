#pragma once

#include "pipeline/io/formats/dng_layout.h"

#include <span>

namespace calotype {

struct DngTags;

// Where a source's pixels lie in the image that the last opcode list and the gain table refer to, in those pixels.
struct DngFrame {
    QSize size;
    QPoint corner;
};

// Gives a source, whose sensor has its colour already, its pixels, levels, corrections and notices. The file is in
// memory and at its raw directory. `table` is the linearization table, with an entry for every 16-bit value.
DngFrame readDngPixels(const TiffFile &file, const DngLayout &layout, DngTags &tags, std::span<const quint16> table,
                       Source &source);

// For pixels that LibRaw has developed: the shading, the gain table, and notices of the other opcodes.
void addDngCorrections(DngTags &tags, const DngFrame &frame, Source &source);

} // namespace calotype
