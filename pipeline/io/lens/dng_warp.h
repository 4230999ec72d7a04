#pragma once

#include "pipeline/io/lens/correction.h"

#include <QRectF>

namespace calotype {

struct DngOpcode;

// What one of a DNG's three kinds of warp does to a picture of this size, as it is stored. `area` is the one that the
// opcode is for, in the picture's pixels. Nothing if the opcode is unsound.
std::optional<LensCorrection> correctionOf(const DngOpcode &warp, QSize size, const QRectF &area);

} // namespace calotype
