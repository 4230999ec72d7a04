#pragma once

#include "pipeline/core/bitmap.h"

namespace calotype {

// Fills in, from their neighbours, those samples of a float picture that stand for no light: NaN, infinity, and what
// is further below zero than noise or a colour outside the gamut can be. A blur would spread each into a blot, and one
// would be enough to spoil the maximum that tone mapping goes by.
void mendBrokenSamples(const Bitmap &pixels);

} // namespace calotype
