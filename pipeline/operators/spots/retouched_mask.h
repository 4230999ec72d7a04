#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/edit/settings.h"

namespace calotype::local {

// A selection's grey picture, copied from place to place as the Remove tool with these settings copies the photo. So a
// thing that is removed after the selection was made leaves no ghost in it.
Bitmap retouchedMask(const Bitmap &grey, const Settings &retouching, QSize source);

} // namespace calotype::local
