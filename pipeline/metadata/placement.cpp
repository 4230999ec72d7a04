#include "pipeline/metadata/placement.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr int cells = 16;

QPointF fractionAt(int index)
{
    const int row = index / (cells + 1);
    return QPointF(index % (cells + 1), row) / cells;
}

} // namespace

Placement::Placement(QSize original, const std::function<QPointF(QPointF)> &toExport) : m_original(original)
{
    for (int index = 0; index < (cells + 1) * (cells + 1); ++index) {
        const QPointF fraction = fractionAt(index);
        m_grid.push_back(toExport({fraction.x() * original.width(), fraction.y() * original.height()}));
    }
}

QPointF Placement::at(QPointF fraction) const
{
    const QPointF place = fraction * cells;
    const int column = int(std::clamp(place.x(), 0.0, cells - 1.0));
    const int row = int(std::clamp(place.y(), 0.0, cells - 1.0));
    const auto along = [&](int line) {
        const QPointF first = m_grid.at(line * (cells + 1) + column);
        return first + (m_grid.at(line * (cells + 1) + column + 1) - first) * (place.x() - column);
    };
    return along(row) + (along(row + 1) - along(row)) * (place.y() - row);
}

bool Placement::keepsRowsAndColumns() const
{
    constexpr double tolerance = 0.5; // Pixels.
    const QPointF span = m_grid.back() - m_grid.front();
    for (int index = 0; index < std::ssize(m_grid); ++index) {
        const QPointF fraction = fractionAt(index);
        const QPointF even = m_grid.front() + QPointF(fraction.x() * span.x(), fraction.y() * span.y());
        if (!((m_grid[index] - even).manhattanLength() <= tolerance))
            return false;
    }
    return true;
}

} // namespace calotype
