#include "pipeline/operators/blur/grid.h"

#include <cmath>

namespace calotype::blur {
namespace {

constexpr const char *program = "blur/grid";
// A cell is made of its own pixels and this many more on each side.
constexpr int overlap = 2;

QRect withColumnsOf(const QRect &columns, const QRect &rows)
{
    return {columns.x(), rows.y(), columns.width(), rows.height()};
}

QRect cellsHolding(const QRect &rect, Direction direction)
{
    const auto cell = [](int pixel) { return int(std::floor(double(pixel) / cellSize)); };
    const QRect cells(QPoint(cell(rect.left()), cell(rect.top())), QPoint(cell(rect.right()), cell(rect.bottom())));
    return withColumnsOf(direction == Direction::Vertical ? rect : cells,
                         direction == Direction::Horizontal ? rect : cells);
}

} // namespace

QRect cellsUnder(const QRect &rect, Direction direction)
{
    return grown(cellsHolding(rect, direction), 1, direction);
}

int gridMargin(int cells)
{
    return (cells + 2) * cellSize - 1 + overlap;
}

Image shrunk(Queue &queue, const Image &in, const QRect &cells, Direction direction)
{
    // Out to the first cells that are made of the last pixel alone.
    const QRect rect = cells & cellsHolding(grown(in.rect(), cellSize - 1 + overlap, direction), direction);
    // Down first, and in enlarged() last: that pass reads whole vectors, and spares rows for the one that must gather.
    Image out = in;
    if (direction != Direction::Horizontal) {
        const QRect between = direction == Direction::Vertical ? rect : withColumnsOf(in.rect(), rect);
        out = queue.compute({program, "shrink_down"}, between, in.planes(), out);
    }
    if (direction != Direction::Vertical)
        out = queue.compute({program, "shrink_across"}, rect, in.planes(), out);
    return out;
}

Image enlarged(Queue &queue, const Image &cells, const QRect &rect, double size, Direction direction)
{
    const auto step = float(1 / size);
    Image out = cells;
    if (direction != Direction::Vertical) {
        const auto cell = [&](int pixel) { return int(std::floor((pixel + 0.5) / size)); };
        const QRect rows(QPoint(0, cell(rect.top()) - 1), QPoint(0, cell(rect.bottom()) + 1));
        const QRect between = direction == Direction::Horizontal
                                  ? rect
                                  : withColumnsOf(rect, withColumnsOf(cells.rect(), rows) & cells.rect());
        out = queue.compute({program, "enlarge_across"}, between, cells.planes(), out, step);
    }
    if (direction != Direction::Horizontal)
        out = queue.compute({program, "enlarge_down"}, rect, cells.planes(), out, step);
    return out;
}

} // namespace calotype::blur
