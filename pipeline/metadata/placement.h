#pragma once

#include <QRectF>

#include <functional>
#include <vector>

namespace calotype {

// Where the points of an upright original lie in its export, after any crop, turn, warp and resizing. It is a table of
// samples, so that it does not keep the photo in memory.
class Placement {
public:
    Placement() = default; // Unknown.
    // `toExport` goes from the original's pixels to the export's.
    Placement(QSize original, const std::function<QPointF(QPointF)> &toExport);

    bool isKnown() const { return !m_grid.empty(); }
    QSize originalSize() const { return m_original; }
    // In the export's pixels. `fraction` runs from (0, 0) to (1, 1) over the original.
    QPointF at(QPointF fraction) const;
    // Whether rows are still rows, evenly spaced, and columns too. They may be mirrored.
    bool keepsRowsAndColumns() const;

private:
    QSize m_original;
    std::vector<QPointF> m_grid;
};

} // namespace calotype
