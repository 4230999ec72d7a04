#pragma once

#include "pipeline/core/tiles.h"

#include <QRect>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

// Pictures on the host, addressed by the coordinates of their raster.
namespace calotype::local {

// Red, green, blue and one more, with arithmetic on all four at once.
using Float4 = float __attribute__((vector_size(16)));

inline float sumOf(Float4 value)
{
    return value[0] + value[1] + value[2] + value[3];
}

inline float lengthOf(Float4 value)
{
    return std::sqrt(sumOf(value * value));
}

// The logarithm of a colour. `flare` is added to it first, so that noise near black counts for little.
inline Float4 stopsOf(Float4 colour, float flare)
{
    const auto stops = [&](int channel) { return std::log2(std::max(colour[channel], 0.0F) + flare); };
    return Float4{stops(0), stops(1), stops(2), 0};
}

// The opposite of side i is side i ^ 1.
inline constexpr std::array<QPoint, 4> sides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

inline bool isIn(QPoint point, const QRect &rect)
{
    return point.x() >= rect.left() && point.x() <= rect.right() && point.y() >= rect.top() &&
           point.y() <= rect.bottom();
}

inline QPoint clampedTo(QPoint point, const QRect &rect)
{
    return {std::clamp(point.x(), rect.left(), rect.right()), std::clamp(point.y(), rect.top(), rect.bottom())};
}

inline qint64 areaOf(const QRect &rect)
{
    return qint64(rect.width()) * rect.height();
}

// Where a point lies in a raster of half the size.
inline QPoint halved(QPoint point)
{
    return {point.x() >> 1, point.y() >> 1};
}

using calotype::halved;

template <typename Visit>
void forEachPoint(const QRect &rect, const Visit &visit)
{
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        for (int x = rect.left(); x <= rect.right(); ++x)
            visit(QPoint(x, y));
}

template <typename Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(const QRect &rect, Value value = Value()) : m_rect(rect), m_values(areaOf(rect), value) {}

    const QRect &rect() const { return m_rect; }
    Value &operator[](QPoint point) { return m_values[indexOf(point)]; }
    const Value &operator[](QPoint point) const { return m_values[indexOf(point)]; }
    // Beyond the edges, the last value repeats.
    const Value &clamped(QPoint point) const { return (*this)[clampedTo(point, m_rect)]; }

private:
    qsizetype indexOf(QPoint point) const
    {
        return qsizetype(point.y() - m_rect.top()) * m_rect.width() + point.x() - m_rect.left();
    }

    QRect m_rect;
    std::vector<Value> m_values;
};

// The mean of each 2 x 2 block.
template <typename Value>
Grid<Value> halved(const Grid<Value> &grid)
{
    Grid<Value> half(halved(grid.rect()));
    forEachPoint(half.rect(), [&](QPoint point) {
        forEachPoint({2 * point, QSize(2, 2)}, [&](QPoint part) { half[point] += grid.clamped(part) / 4; });
    });
    return half;
}

// A grid whose tiles are made when they are first used, so that a wire across the picture costs only its own area.
template <typename Value>
class TiledGrid {
public:
    using Make = std::function<Grid<Value>(const QRect &)>;

    TiledGrid(const QRect &rect, Make make)
        : m_rect(rect), m_make(std::move(make)), m_columns(rect.width() / side + 1),
          m_tiles(std::size_t(m_columns) * (rect.height() / side + 1))
    {
    }

    static TiledGrid filled(const QRect &rect, Value value)
    {
        return {rect, [value](const QRect &tile) { return Grid<Value>(tile, value); }};
    }

    const QRect &rect() const { return m_rect; }
    // Those that have not been made are empty.
    const std::vector<Grid<Value>> &tiles() const { return m_tiles; }

    Value &operator[](QPoint point)
    {
        const int column = (point.x() - m_rect.left()) / side;
        const int row = (point.y() - m_rect.top()) / side;
        Grid<Value> &tile = m_tiles[row * m_columns + column];
        if (tile.rect().isEmpty())
            tile = m_make(QRect(m_rect.topLeft() + side * QPoint(column, row), QSize(side, side)) & m_rect);
        return tile[point];
    }

    const Value &clamped(QPoint point) { return (*this)[clampedTo(point, m_rect)]; }

private:
    static constexpr int side = 128;

    QRect m_rect;
    Make m_make;
    int m_columns;
    std::vector<Grid<Value>> m_tiles;
};

} // namespace calotype::local
