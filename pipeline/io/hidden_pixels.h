#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// Gives wholly transparent pixels, in place, colours that continue the visible ones around them. Files hold anything
// there, mostly black. Afterwards no filter or statistic can depend on that, or find an edge where the picture ends.
void fillHiddenPixels(const Source &source);
// For pixels whose last channel is alpha.
void fillHiddenPixels(const Bitmap &pixels);

} // namespace calotype
