#include "pipeline/engine/tiles.h"

#include "pipeline/core/error.h"

#include <algorithm>

namespace calotype {
namespace {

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

} // namespace calotype
