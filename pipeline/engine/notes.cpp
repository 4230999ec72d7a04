#include "pipeline/engine/notes.h"

#include <algorithm>

namespace calotype {

void Notes::add(const Notes &other)
{
    isRough |= other.isRough;
    warnings += other.warnings;
    warnings.removeDuplicates();
    for (const Extent &extent : other.extents)
        if (std::ranges::find(extents, extent) == extents.end())
            extents.push_back(extent);
}

} // namespace calotype
