#include "pipeline/operators/crop/boundary.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace calotype::crop {
namespace {

constexpr double tolerance = 1e-6; // Pixels.

double dot(QPointF first, QPointF second)
{
    return QPointF::dotProduct(first, second);
}

} // namespace

Boundary::Boundary(const std::array<QPointF, 4> &corners) : m_corners(corners)
{
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const QPointF along = corners[(index + 1) % corners.size()] - corners[index];
        const QPointF normal = QPointF(along.y(), -along.x()) / std::hypot(along.x(), along.y());
        const double distance = dot(normal, corners[index]);
        m_edges[index] = {distance < 0 ? -normal : normal, std::abs(distance)};
    }
}

double Boundary::Edge::clearance(const QRectF &rect) const
{
    const double extent = (std::abs(outward.x()) * rect.width() + std::abs(outward.y()) * rect.height()) / 2;
    return distance - dot(outward, rect.center()) - extent;
}

QRectF Boundary::bounds() const
{
    const auto [left, right] = std::ranges::minmax(m_corners, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(m_corners, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

double Boundary::room(const QRectF &rect) const
{
    double factor = HUGE_VAL;
    for (const Edge &edge : m_edges) {
        const double gap = edge.clearance({rect.center(), QSizeF(0, 0)});
        factor = std::min(factor, gap / (gap - edge.clearance(rect)));
    }
    return factor;
}

QRectF Boundary::fitted(const QRectF &rect) const
{
    const double factor = std::min(1.0, std::max(room(rect), room(centredOn({}, rect.size()))));
    return movedInside(centredOn(rect.center(), rect.size() * factor));
}

// The places that are allowed form a convex polygon, whose nearest point is on one of its sides or at a vertex.
QRectF Boundary::movedInside(const QRectF &rect) const
{
    std::vector<QPointF> moves{{}};
    for (std::size_t index = 0; index < m_edges.size(); ++index) {
        const Edge &first = m_edges[index];
        moves.push_back(first.outward * first.clearance(rect));
        for (std::size_t other = 0; other < index; ++other) {
            const Edge &second = m_edges[other];
            const QPointF sum = second.outward * first.clearance(rect) - first.outward * second.clearance(rect);
            const double determinant = first.outward.x() * second.outward.y() - first.outward.y() * second.outward.x();
            if (std::abs(determinant) > 1e-9)
                moves.push_back(QPointF(sum.y(), -sum.x()) / determinant);
        }
    }
    std::erase_if(moves, [&](QPointF move) {
        return std::ranges::any_of(
            m_edges, [&](const Edge &edge) { return edge.clearance(rect.translated(move)) < -tolerance; });
    });
    if (moves.empty())
        return rect;
    return rect.translated(std::ranges::min(moves, {}, [](QPointF move) { return dot(move, move); }));
}

QRectF Boundary::towards(const QRectF &from, const QRectF &to) const
{
    double share = 1;
    for (const Edge &edge : m_edges)
        if (const double loss = edge.clearance(from) - edge.clearance(to); loss > tolerance)
            share = std::min(share, std::max(0.0, edge.clearance(from)) / loss);
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share, from.size() + (to.size() - from.size()) * share};
}

} // namespace calotype::crop
