#pragma once

#include <QRect>

#include <functional>

namespace calotype {

// Calls `work` on tiles of nearly equal size, none wider or higher than `side`, that cover `rect`. When one runs out
// of memory, `side` shrinks for it and those after it. Each reads `margin` more pixels all round, so below that size
// a tile would take much more time and hardly less memory: then the error is thrown from here.
void forEachTile(const QRect &rect, int &side, const std::function<void(const QRect &)> &work, int margin = 0);

} // namespace calotype
