#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/core/parallel.h"

#include <algorithm>
#include <cmath>
#include <vector>

// Merging works on whole pictures in host memory, one frame at a time.
namespace calotype::merge {

// Red, green, blue, and a fourth value whose meaning is up to the picture. It is computed as one vector.
using Pixel [[gnu::vector_size(16)]] = float;

// Copies share the values.
template <typename Value>
class Plane {
public:
    Plane() = default;
    // Uninitialised.
    explicit Plane(QSize size) : m_values(size, int(sizeof(Value)) / bytesOf(Sample::Float32), Sample::Float32) {}
    // Shares floats that have as many channels as a value.
    explicit Plane(Bitmap values) : m_values(std::move(values)) {}

    // With `valueAt(x, y)` at each place. It is called on all cores.
    template <typename Function>
    static Plane made(QSize size, const Function &valueAt)
    {
        const Plane plane(size);
        plane.forEach([&](Value &value, int x, int y) { value = valueAt(x, y); });
        return plane;
    }

    bool isNull() const { return m_values.isNull(); }
    QSize size() const { return m_values.size(); }
    int width() const { return size().width(); }
    int height() const { return size().height(); }
    const Bitmap &bitmap() const { return m_values; }
    Value *operator[](int y) const { return m_values.row<Value>(y); }
    // Beyond the edges, the last value repeats.
    Value nearest(int x, int y) const { return (*this)[std::clamp(y, 0, height() - 1)][std::clamp(x, 0, width() - 1)]; }

    // Bilinear. The first value lies at (0.5, 0.5).
    Value at(float x, float y) const
    {
        x = std::clamp(x - 0.5F, 0.F, float(width() - 1));
        y = std::clamp(y - 0.5F, 0.F, float(height() - 1));
        const int left = int(x);
        const int top = int(y);
        const int right = std::min(left + 1, width() - 1);
        const auto along = [&](const Value *row) { return row[left] + (x - float(left)) * (row[right] - row[left]); };
        const Value upper = along((*this)[top]);
        return upper + (y - float(top)) * (along((*this)[std::min(top + 1, height() - 1)]) - upper);
    }

    // At the centre of a pixel of a picture that is `factor` times as large.
    Value under(int x, int y, float factor) const { return at((float(x) + 0.5F) / factor, (float(y) + 0.5F) / factor); }

    // Calls `work(value, x, y)` on all cores.
    template <typename Function>
    void forEach(const Function &work) const
    {
        constexpr int bandPixels = 1 << 15;
        const int columns = width();
        const int rows = 1 + bandPixels / columns;
        forEachInParallel((height() + rows - 1) / rows, [&](int band, int) {
            for (int y = band * rows; y < std::min((band + 1) * rows, height()); ++y) {
                Value *row = (*this)[y];
                for (int x = 0; x < columns; ++x)
                    work(row[x], x, y);
            }
        });
    }

private:
    Bitmap m_values;
};

using Rgb = Plane<Pixel>;
using Grey = Plane<float>;

inline Pixel lesser(Pixel a, Pixel b)
{
    return a < b ? a : b;
}

inline Pixel greater(Pixel a, Pixel b)
{
    return a > b ? a : b;
}

inline Pixel uniform(float value)
{
    return Pixel{value, value, value, value};
}

inline float brightestOf(Pixel pixel)
{
    return std::max(std::max(pixel[0], pixel[1]), pixel[2]);
}

// With green counted twice.
inline float greyOf(Pixel pixel)
{
    return 0.25F * (pixel[0] + pixel[2]) + 0.5F * pixel[1];
}

// From 0 at `low` to 1 at `high`, which may be the lesser.
inline float ramp(float low, float high, float value)
{
    const float share = std::clamp((value - low) / (high - low), 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

inline QSize halfOf(QSize size)
{
    return {(size.width() + 1) / 2, (size.height() + 1) / 2};
}

// What `combine` makes of the four values in each block of 2 x 2.
template <typename Value, typename Function>
auto halved(const Plane<Value> &plane, const Function &combine)
{
    using Result = decltype(combine(Value(), Value(), Value(), Value()));
    return Plane<Result>::made(halfOf(plane.size()), [&](int x, int y) {
        const Value *upper = plane[2 * y];
        const Value *lower = plane[std::min(2 * y + 1, plane.height() - 1)];
        const int right = std::min(2 * x + 1, plane.width() - 1);
        return combine(upper[2 * x], upper[right], lower[2 * x], lower[right]);
    });
}

template <typename Value>
Plane<Value> halved(const Plane<Value> &plane)
{
    return halved(plane, [](Value a, Value b, Value c, Value d) { return 0.25F * (a + b + c + d); });
}

// Combines each three neighbours along the columns, and those results along the rows.
template <typename Value, typename Function>
Plane<Value> filtered(const Plane<Value> &plane, const Function &combine)
{
    return Plane<Value>::made(plane.size(), [&](int x, int y) {
        const Value *above = plane[std::max(y - 1, 0)];
        const Value *own = plane[y];
        const Value *below = plane[std::min(y + 1, plane.height() - 1)];
        const auto column = [&](int at) { return combine(above[at], own[at], below[at]); };
        return combine(column(std::max(x - 1, 0)), column(x), column(std::min(x + 1, plane.width() - 1)));
    });
}

template <typename Value>
Plane<Value> blurred(const Plane<Value> &plane)
{
    return filtered(plane, [](Value a, Value b, Value c) { return 0.25F * (a + c) + 0.5F * b; });
}

inline Grey dilated(const Grey &plane)
{
    return filtered(plane, [](float a, float b, float c) { return std::max(std::max(a, b), c); });
}

// Zero if there are none.
inline float quantileOf(std::vector<float> values, double share = 0.5)
{
    if (values.empty())
        return 0;
    const auto place = values.begin() + std::lround(share * double(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

// The step in both directions at which about `count` of a picture's pixels are visited.
inline int stepFor(QSize size, double count)
{
    return std::max(1, int(std::sqrt(double(size.width()) * size.height() / count)));
}

} // namespace calotype::merge
