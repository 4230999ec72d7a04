#include "pipeline/core/tiles.h"

#include "pipeline/core/error.h"

#include <algorithm>
#include <span>

namespace calotype {
namespace {

bool isCovered(const QRect &rect, std::span<const QRect> held)
{
    if (rect.isEmpty())
        return true;
    const auto found = std::ranges::find_if(held, [&](const QRect &each) { return each.intersects(rect); });
    if (found == held.end())
        return false;
    const QRect part = *found & rect;
    const std::span rest(found + 1, held.end());
    return isCovered({rect.topLeft(), QPoint(rect.right(), part.top() - 1)}, rest) &&
           isCovered({QPoint(rect.left(), part.bottom() + 1), rect.bottomRight()}, rest) &&
           isCovered({QPoint(rect.left(), part.top()), QPoint(part.left() - 1, part.bottom())}, rest) &&
           isCovered({QPoint(part.right() + 1, part.top()), QPoint(rect.right(), part.bottom())}, rest);
}

// The first of the fewest nearly equal parts of `length` that are no longer than `side`.
int firstPart(int length, int side)
{
    return length / ((length - 1) / side + 1);
}

// False if it has run out of memory, and `side` has shrunk.
bool tryTile(const QRect &tile, int &side, const std::function<void(const QRect &)> &work, int margin)
{
    constexpr int smallestSide = 16;
    try {
        work(tile);
        return true;
    } catch (const Error &error) {
        const int longest = std::max(tile.width(), tile.height());
        if (error.kind() != Error::Kind::OutOfMemory || longest <= std::max(smallestSide, margin))
            throw;
        // Where margins are much of the work, it is worth more tries to find the largest tile that fits.
        side = longest > 16 * margin ? (longest + 1) / 2 : longest * 4 / 5;
        return false;
    }
}

} // namespace

QRect cellsOf(const QRect &rect, int side)
{
    const auto cell = [side](int pixel) { return (pixel < 0 ? pixel - side + 1 : pixel) / side; };
    return {QPoint(cell(rect.left()), cell(rect.top())), QPoint(cell(rect.right()), cell(rect.bottom()))};
}

QRect pixelsOf(const QRect &cells, int side)
{
    return {cells.topLeft() * side, QSize(cells.width() * side, cells.height() * side)};
}

std::vector<QRect> tilesOf(const QRect &rect, int side)
{
    const int columns = (rect.width() + side - 1) / side;
    const int rows = (rect.height() + side - 1) / side;
    const auto corner = [&](qint64 column, qint64 row) {
        return rect.topLeft() + QPoint(int(rect.width() * column / columns), int(rect.height() * row / rows));
    };
    std::vector<QRect> tiles;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            tiles.emplace_back(corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1));
    return tiles;
}

void forEachTile(const QRect &rect, int &side, const std::function<void(const QRect &)> &work, int margin)
{
    for (QRect rest = rect; !rest.isEmpty();) {
        QRect row(rest.topLeft(), QSize(rest.width(), firstPart(rest.height(), side)));
        while (!row.isEmpty()) {
            const QRect tile(row.topLeft(), QSize(firstPart(row.width(), side), row.height()));
            if (!tryTile(tile, side, work, margin))
                break;
            row.setLeft(tile.right() + 1);
        }
        if (row.left() == rest.left())
            continue; // None of it is done, so it may be a lower row.
        forEachTile(row, side, work, margin);
        rest.setTop(row.bottom() + 1);
    }
}

// Each run of cells along a row continues the same run in the row above, if there is one.
std::vector<QRect> uncoveredCells(const QRect &rect, int side, std::vector<QRect> held)
{
    std::erase_if(held, [&](const QRect &each) { return !each.intersects(rect); });
    const QRect cells = cellsOf(rect, side);
    std::vector<QRect> runs;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const int first = x;
            while (x <= cells.right() && !isCovered(pixelsOf({x, y, 1, 1}, side) & rect, held))
                ++x;
            const QRect run(first, y, x - first, 1);
            const auto above = std::ranges::find_if(runs, [&](const QRect &each) {
                return each.left() == first && each.width() == run.width() && each.bottom() == y - 1;
            });
            if (above != runs.end())
                above->setBottom(y);
            else if (!run.isEmpty())
                runs.push_back(run);
        }
    }
    return runs;
}

} // namespace calotype
