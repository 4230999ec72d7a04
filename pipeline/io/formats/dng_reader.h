#pragma once

#include "pipeline/io/formats/dng_layout.h"

namespace calotype {

struct DngTags;

// Where a source's pixels lie in the image that the last opcode list and the gain table refer to, in those pixels.
struct DngFrame {
    QSize size;
    QPoint corner;
};

// Gives a source, whose sensor has its colour already, its pixels, levels, corrections and notices. The file is in
// memory and at its raw directory.
DngFrame readDngPixels(const TiffFile &file, const DngLayout &layout, DngTags &tags, Source &source);

// For pixels that LibRaw has developed: the shading, the gain table, and notices of the other opcodes.
void addDngCorrections(DngTags &tags, const DngFrame &frame, Source &source);

} // namespace calotype
