#include "pipeline/engine/tiling.h"

#include "pipeline/core/error.h"

namespace calotype {
namespace {

void cover(const QRect &rect, int &side, const std::function<void(const QRect &)> &work)
{
    constexpr int smallestSide = 16;
    const int longest = std::max(rect.width(), rect.height());
    if (longest <= side) {
        try {
            work(rect);
            return;
        } catch (const Error &error) {
            if (error.kind() != Error::Kind::OutOfMemory || longest <= smallestSide)
                throw;
            side = (longest + 1) / 2;
        }
    }
    const int columns = (rect.width() + side - 1) / side;
    const int rows = (rect.height() + side - 1) / side;
    const auto corner = [&](qint64 column, qint64 row) {
        return rect.topLeft() + QPoint(int(rect.width() * column / columns), int(rect.height() * row / rows));
    };
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            cover({corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)}, side, work);
}

} // namespace

void forEachTile(const QRect &rect, int side, const std::function<void(const QRect &)> &work)
{
    cover(rect, side, work);
}

} // namespace calotype
