#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// The source as it is rendered: its wholly transparent pixels have colours that continue the visible ones around them.
// Files hold anything there, mostly black. This way no filter or statistic can depend on that, or find an edge where
// the picture ends. If there are such pixels it is a copy with the same id, which is made once for each source.
SourcePointer withHiddenFilled(const SourcePointer &source);

// The same for pixels whose last channel is alpha.
Bitmap withHiddenFilled(const Bitmap &pixels);

} // namespace calotype
