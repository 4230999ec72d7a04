#pragma once

#include <QRectF>

#include <array>

namespace calotype::crop {

// The edge of a straightened picture: a convex quadrilateral around the origin, which a crop must stay within.
class Boundary {
public:
    Boundary() = default;
    // In order, either way round.
    explicit Boundary(const std::array<QPointF, 4> &corners);

    QRectF bounds() const;
    // `rect` if it lies inside. Otherwise it is moved, and shrunk if it would not fit in the middle either.
    QRectF fitted(const QRectF &rect) const;
    // The nearest place inside, for a rectangle that has one.
    QRectF movedInside(const QRectF &rect) const;
    // The last rectangle that lies inside, on the way from one that does to another.
    QRectF towards(const QRectF &from, const QRectF &to) const;

private:
    struct Edge {
        QPointF outward;
        double distance = 0; // From the origin.

        // Negative if the rectangle crosses it.
        double clearance(const QRectF &rect) const;
    };

    // By how much a rectangle can be enlarged about its centre.
    double room(const QRectF &rect) const;

    std::array<QPointF, 4> m_corners;
    std::array<Edge, 4> m_edges;
};

inline QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace calotype::crop
