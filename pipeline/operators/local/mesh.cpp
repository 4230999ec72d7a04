#include "pipeline/operators/local/mesh.h"

#include "pipeline/edit/mask.h"
#include "pipeline/io/source.h"

#include <QLineF>

namespace calotype::local {

Mesh::Mesh(const Context &context, const std::function<QPointF(QPointF)> &map) : m_rect(context.rect())
{
    const QRect &rect = context.rect();
    m_cells.setCoords(rect.left() / cellSize, rect.top() / cellSize, rect.right() / cellSize, rect.bottom() / cellSize);
    m_rect.setLeft(m_cells.left() * cellSize);
    for (int row = nodes().top(); row <= nodes().bottom(); ++row)
        for (int column = nodes().left(); column <= nodes().right(); ++column)
            m_nodes.push_back(map(QPointF(column, row) * cellSize / context.scale()));
}

Mesh Mesh::inSource(const Context &context)
{
    const double edge = longEdge(context.source().size());
    return {context, [&](QPointF point) { return context.toSource(point) / edge; }};
}

QRectF Mesh::bounds() const
{
    const auto [left, right] = std::ranges::minmax(m_nodes, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(m_nodes, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

Mesh::Disc Mesh::discAround(int column, int row) const
{
    const int stride = nodes().width();
    const int first = (row - m_cells.top()) * stride + column - m_cells.left();
    const std::array corners{m_nodes[first], m_nodes[first + 1], m_nodes[first + stride], m_nodes[first + stride + 1]};
    Disc disc{(corners[0] + corners[1] + corners[2] + corners[3]) / 4};
    for (const QPointF corner : corners)
        disc.radius = std::max(disc.radius, QLineF(corner, disc.centre).length());
    return disc;
}

Image Mesh::upload(Queue &queue) const
{
    std::vector<float> planes(2 * m_nodes.size());
    for (std::size_t index = 0; index < m_nodes.size(); ++index) {
        planes[index] = float(m_nodes[index].x());
        planes[index + m_nodes.size()] = float(m_nodes[index].y());
    }
    return queue.upload(planes, nodes());
}

} // namespace calotype::local
