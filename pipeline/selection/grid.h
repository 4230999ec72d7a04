#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/core/parallel.h"

#include <algorithm>
#include <cmath>
#include <stop_token>
#include <vector>

// Small pictures of floats in host memory, and the filters that selections are made with.
namespace calotype::selection {

// Red, green and blue as sRGB encodes them, from 0 to 1. The fourth value is 0, unless it is said to be a weight.
using Colour = float __attribute__((vector_size(16)));

inline float dot(Colour a, Colour b)
{
    const Colour product = a * b;
    return product[0] + product[1] + product[2] + product[3];
}

inline float squared(Colour colour)
{
    return dot(colour, colour);
}

inline float lightness(Colour colour)
{
    return dot(colour, Colour{0.3F, 0.5F, 0.2F, 0});
}

// With a weight of 1, so that a sum of these can be divided by its fourth value.
inline Colour weighted(Colour colour)
{
    return colour + Colour{0, 0, 0, 1};
}

inline Colour unweighted(Colour sum)
{
    return sum[3] > 0 ? sum / sum[3] * Colour{1, 1, 1, 0} : Colour{};
}

inline Colour colourAt(const Bitmap &picture, int x, int y)
{
    const quint8 *pixel = picture.row<quint8>(y) + 3 * x;
    return Colour{float(pixel[0]), float(pixel[1]), float(pixel[2]), 0} * (1.0F / 255);
}

// 0 at `from`, 1 at `to`, and level beyond them.
inline float ramp(float value, float from, float to)
{
    return std::min(std::max((value - from) / (to - from), 0.0F), 1.0F);
}

inline float logistic(float logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

void throwIfStopped(const std::stop_token &stop);

template <typename Value>
struct Grid {
    int width = 0;
    int height = 0;
    std::vector<Value> values;

    Grid() = default;
    explicit Grid(QSize size, Value value = Value())
        : width(size.width()), height(size.height()), values(std::size_t(width) * height, value)
    {
    }

    QSize size() const { return {width, height}; }
    int count() const { return width * height; }
    Value &operator[](int index) { return values[index]; }
    const Value &operator[](int index) const { return values[index]; }
    Value &operator()(int x, int y) { return values[y * width + x]; }
    const Value &operator()(int x, int y) const { return values[y * width + x]; }
    const Value &nearest(int x, int y) const
    {
        return (*this)(std::clamp(x, 0, width - 1), std::clamp(y, 0, height - 1));
    }

    // The index of the cell under a point that is given in fractions of the picture.
    int indexAt(QPointF point) const
    {
        return std::min(int(point.y() * height), height - 1) * width + std::min(int(point.x() * width), width - 1);
    }

    // Interpolates at a point that is given in fractions of the picture.
    Value at(float u, float v) const
    {
        const float x = std::max(u * width - 0.5F, 0.0F);
        const float y = std::max(v * height - 0.5F, 0.0F);
        const int left = int(x);
        const int top = int(y);
        const int right = std::min(left + 1, width - 1);
        const auto along = [&](const Value *row) { return row[left] + (row[right] - row[left]) * (x - left); };
        const Value upper = along(&(*this)(0, top));
        return upper + (along(&(*this)(0, std::min(top + 1, height - 1))) - upper) * (y - top);
    }

    // Calls `visit` with the index of each cell of a square, as far as that is in the grid.
    template <typename Visit>
    void around(int index, int radius, Visit visit) const
    {
        const int x = index % width;
        const int y = index / width;
        for (int row = std::max(y - radius, 0); row <= std::min(y + radius, height - 1); ++row)
            for (int column = std::max(x - radius, 0); column <= std::min(x + radius, width - 1); ++column)
                visit(row * width + column);
    }

    float squaredDistance(int a, int b) const
    {
        const int across = a % width - b % width;
        const int down = a / width - b / width;
        return across * across + down * down;
    }
};

using Plane = Grid<float>;
using Colours = Grid<Colour>;

// The grid of what `function` gives for each index.
template <typename Function>
auto gridOf(QSize size, const Function &function)
{
    Grid<decltype(function(0))> result(size);
    for (int index = 0; index < result.count(); ++index)
        result[index] = function(index);
    return result;
}

// By linear interpolation, so not for shrinking.
template <typename Value>
Grid<Value> enlarged(const Grid<Value> &grid, QSize size)
{
    Grid<Value> result(size);
    for (int y = 0; y < result.height; ++y)
        for (int x = 0; x < result.width; ++x)
            result(x, y) = grid.at((x + 0.5F) / result.width, (y + 0.5F) / result.height);
    return result;
}

// By 1, 2, 1 each way.
template <typename Value>
Grid<Value> blurred(const Grid<Value> &grid)
{
    Grid<Value> across(grid.size());
    Grid<Value> result(grid.size());
    for (int y = 0; y < grid.height; ++y)
        for (int x = 0; x < grid.width; ++x)
            across(x, y) = grid.nearest(x - 1, y) + grid(x, y) * 2 + grid.nearest(x + 1, y);
    for (int y = 0; y < grid.height; ++y)
        for (int x = 0; x < grid.width; ++x)
            result(x, y) = (across.nearest(x, y - 1) + across(x, y) * 2 + across.nearest(x, y + 1)) * (1.0F / 16);
    return result;
}

inline Plane inverted(const Plane &plane)
{
    return gridOf(plane.size(), [&](int index) { return 1 - plane[index]; });
}

// An 8-bit mask of what `coverage(x, y, u, v)` gives for each pixel and its place in fractions of the picture.
template <typename Function>
Bitmap maskOf(QSize size, const std::stop_token &stop, Function coverage)
{
    Bitmap mask(size, 1, Sample::UInt8);
    forEachInParallel(size.height(), [&](int y, int) {
        throwIfStopped(stop);
        auto *row = mask.row<quint8>(y);
        const float v = (y + 0.5F) / size.height();
        for (int x = 0; x < size.width(); ++x)
            row[x] = quint8(255.99F * ramp(coverage(x, y, (x + 0.5F) / size.width(), v), 0, 1));
    });
    return mask;
}

// An 8-bit RGB picture at any other size.
Colours resampled(const Bitmap &picture, QSize size, const std::stop_token &stop);
// The darkest of the pixels that each cell of a smaller grid covers.
Colours darkest(const Bitmap &picture, QSize size, const std::stop_token &stop);
// The greatest value in a square round each cell.
Plane dilated(const Plane &plane, int radius);
// Continues weighted colours smoothly into the cells whose weight is below 1.
Colours filled(const Colours &known);
// How far each cell is from the outline at which the values cross a half: positive inside, negative outside.
Plane signedDistance(const Plane &shape);
// The indices of each connected part of the cells above a half.
std::vector<std::vector<int>> connectedParts(const Plane &shape);

} // namespace calotype::selection
