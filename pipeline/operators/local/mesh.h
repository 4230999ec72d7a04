#pragma once

#include "kernels/shared/mask.h"
#include "pipeline/engine/context.h"

namespace calotype::local {

// Where the pixels being rendered lie in another picture, known at the corners of square
// cells. The cells are anchored to the raster, so that every tile interpolates between the same nodes.
class Mesh {
public:
    static constexpr int cellSize = kernels::MESH_CELL;

    struct Disc {
        QPointF centre;
        double radius = 0;
    };

    // `map` is given points at scale 1.
    Mesh(const Context &context, const std::function<QPointF(QPointF)> &map);
    // To the source, in fractions of its long edge.
    static Mesh inSource(const Context &context);

    const QRect &cells() const { return m_cells; }
    // The context's, widened to the left edge of a cell, so that no vector of pixels lies in two.
    const QRect &rect() const { return m_rect; }
    QRectF bounds() const; // Of the nodes.
    // Holds all that a cell covers of the other picture.
    Disc discAround(int column, int row) const;
    // The nodes' x and y, as two planes.
    Image upload(Queue &queue) const;

private:
    QRect nodes() const { return m_cells.adjusted(0, 0, 1, 1); }

    QRect m_rect;
    QRect m_cells;
    std::vector<QPointF> m_nodes;
};

} // namespace calotype::local
