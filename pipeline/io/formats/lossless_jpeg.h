#pragma once

#include "pipeline/core/bitmap.h"

#include <QByteArrayView>

namespace calotype {

// Fills tightly packed 16-bit samples, in order, by libjpeg-turbo 3, which is over twice as quick as LibRaw. False if
// the library is older, or the JPEG is damaged or in any way unusual: LibRaw knows what cameras mean by those.
bool decodePlainLosslessJpeg(QByteArrayView jpeg, const Bitmap &out);

} // namespace calotype
