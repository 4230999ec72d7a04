#pragma once

#include "pipeline/io/lens/correction.h"

#include <QByteArray>

namespace calotype {

// What a raw of Sony's, Fujifilm's, Olympus's or Panasonic's says about its lens. `maker` is as LibRaw names it. It is
// empty for any other, and for tags that are absent, switched off or unsound.
LensCorrection makersCorrection(const QByteArray &file, const QByteArray &maker);

} // namespace calotype
