#pragma once

#include "pipeline/colour/matrix.h"

#include <QLineF>
#include <QSize>
#include <QtMath>

#include <algorithm>
#include <vector>

namespace calotype::test {

// A wall with rows of windows, through a pinhole camera. Its angles are in degrees: the picture leans clockwise by
// `roll`, and the camera points up by `pitch` and aside by `yaw`.
class Wall {
public:
    Wall(QSize size, double roll, double pitch, double yaw) : m_size(size)
    {
        const double focal = 0.9 * size.width();
        const Matrix3 camera{{{{focal, 0, size.width() / 2.0}, {0, focal, size.height() / 2.0}, {0, 0, 1}}}};
        m_toPicture = camera * turn(0, 1, roll) * turn(2, 1, pitch) * turn(0, 2, yaw);
        m_toWall = m_toPicture.inverted();
    }

    QSize size() const { return m_size; }
    Vector3 operator()(int x, int y) const { return at({x + 0.5, y + 0.5}); }

    Vector3 at(QPointF point) const
    {
        const auto pane = [](double place) { return std::clamp(0.5 + 6 * std::sin(40 * place), 0.0, 1.0); };
        const QPointF onWall = mapped(m_toWall, point);
        const double light = 0.5 - 0.4 * pane(onWall.x()) * pane(onWall.y());
        return {light, light, light};
    }

    // In the picture.
    std::vector<QLineF> verticals() const { return {through({-0.3, 0}, {0, 0.15}), through({0.3, 0}, {0, 0.15})}; }
    std::vector<QLineF> horizontals() const { return {through({0, -0.15}, {0.2, 0}), through({0, 0.2}, {0.2, 0})}; }

private:
    static Matrix3 turn(int from, int to, double degrees)
    {
        Matrix3 matrix;
        matrix.rows[from][from] = matrix.rows[to][to] = std::cos(qDegreesToRadians(degrees));
        matrix.rows[to][from] = std::sin(qDegreesToRadians(degrees));
        matrix.rows[from][to] = -matrix.rows[to][from];
        return matrix;
    }

    static QPointF mapped(const Matrix3 &matrix, QPointF point)
    {
        const auto [x, y, w] = matrix * Vector3{point.x(), point.y(), 1};
        return {x / w, y / w};
    }

    // `offset` is from the picture's centre, in its width. `half` is on the wall.
    QLineF through(QPointF offset, QPointF half) const
    {
        const QPointF middle = mapped(m_toWall, QPointF(m_size.width(), m_size.height()) / 2 + offset * m_size.width());
        return {mapped(m_toPicture, middle - half), mapped(m_toPicture, middle + half)};
    }

    QSize m_size;
    Matrix3 m_toPicture;
    Matrix3 m_toWall;
};

} // namespace calotype::test
