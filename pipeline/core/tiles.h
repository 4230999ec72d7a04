#pragma once

#include <QRect>

#include <functional>
#include <vector>

namespace calotype {

// On a grid of squares that starts at the origin: the cells that `rect` touches, and the pixels of some cells.
QRect cellsOf(const QRect &rect, int side);
QRect pixelsOf(const QRect &cells, int side);

inline QRect halved(const QRect &rect)
{
    return cellsOf(rect, 2);
}

inline QRect doubled(const QRect &rect)
{
    return pixelsOf(rect, 2);
}

// Tiles of nearly equal size, none wider or higher than `side`, that cover `rect`. Row by row.
std::vector<QRect> tilesOf(const QRect &rect, int side);

// Calls `work` on tiles of nearly equal size, none wider or higher than `side`, that cover `rect`. When one runs out
// of memory, `side` shrinks for it and those after it. Each reads `margin` more pixels all round, so below that size
// a tile would take much more time and hardly less memory: then the error is thrown from here.
void forEachTile(const QRect &rect, int &side, const std::function<void(const QRect &)> &work, int margin = 0);

// The cells of such a grid in which `held` leaves some of `rect` uncovered, joined into a few rectangles of cells.
std::vector<QRect> uncoveredCells(const QRect &rect, int side, std::vector<QRect> held);

} // namespace calotype
