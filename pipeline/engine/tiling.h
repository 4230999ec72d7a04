#pragma once

#include <QRect>

#include <functional>

namespace calotype {

// Calls `work` on tiles of nearly equal size, none wider or higher than `side`, that cover `rect`. When one runs out
// of memory, it and those after it are done in smaller pieces.
void forEachTile(const QRect &rect, int side, const std::function<void(const QRect &)> &work);

} // namespace calotype
