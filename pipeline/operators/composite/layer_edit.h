#pragma once

#include "pipeline/edit/edit.h"

namespace calotype {

// The edit that a layer is rendered with. The last few are kept, because every tile asks, and a look takes measuring.
std::shared_ptr<const Edit> layerEdit(const Source &layer, bool hasLook, bool isBasic);

} // namespace calotype
