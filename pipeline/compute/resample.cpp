#include "pipeline/compute/resample.h"

#include <cmath>
#include <numbers>

namespace calotype {
namespace {

// The filter along one axis.
struct Axis {
    Resampling::Filter filter;
    double scale;
    double offset;

    double reach() const { return (filter == Resampling::Filter::Tent ? 1 : 3) / scale; }
    double centre(int index) const { return offset + (index + 0.5) / scale - 0.5; }
    int first(int index) const { return int(std::floor(centre(index) - reach())) + 1; }
    int taps() const { return int(std::ceil(2 * reach())); }

    double weight(double distance) const
    {
        if (filter == Resampling::Filter::Tent)
            return std::max(0.0, 1 - distance);
        const double angle = std::numbers::pi * std::max(distance, 1e-9);
        return distance < 3 ? 3 * std::sin(angle) * std::sin(angle / 3) / (angle * angle) : 0;
    }

    // A column for each output pixel: the first input pixel, then the weights.
    std::vector<float> table(int start, int count) const
    {
        std::vector<float> rows(std::size_t(taps() + 1) * count);
        std::vector<double> weights(taps());
        for (int column = 0; column < count; ++column) {
            const int index = start + column;
            double sum = 0;
            for (int tap = 0; tap < taps(); ++tap)
                sum += weights[tap] = weight(std::abs(first(index) + tap - centre(index)) * scale);
            rows[column] = float(first(index));
            for (int tap = 0; tap < taps(); ++tap)
                rows[std::size_t(tap + 1) * count + column] = float(weights[tap] / sum);
        }
        return rows;
    }

    Buffer upload(Queue &queue, int start, int count) const
    {
        return queue.table(hashOf(filter, scale, offset, start, count), [&] { return table(start, count); });
    }
};

} // namespace

QRect Resampling::input(const QRect &rect) const
{
    const Axis across{filter, scale, offset.x()};
    const Axis down{filter, scale, offset.y()};
    return {QPoint(across.first(rect.left()), down.first(rect.top())),
            QPoint(across.first(rect.right()) + across.taps() - 1, down.first(rect.bottom()) + down.taps() - 1)};
}

Picture Resampling::apply(Queue &queue, const Picture &in, const QRect &rect) const
{
    const QRect all = in.colour.rect();
    return apply(queue, {all, all.width(), !in.alpha.isNull(), [&](const QRect &) { return in; }}, rect);
}

Picture Resampling::apply(Queue &queue, const Strips &in, const QRect &rect) const
{
    const Axis across{filter, scale, offset.x()};
    const Axis down{filter, scale, offset.y()};
    // The taps that are left out, at each end, of the range that the result is held in.
    const int outer = filter == Filter::Lanczos ? int(1.5 / scale) : 0;

    // Down first: that pass reads whole vectors, and leaves fewer rows for the one that must gather.
    const QRect between(in.all.x(), rect.y(), in.all.width(), rect.height());
    Image colour;
    Image weighted;
    Image alpha;
    const Buffer rows = down.upload(queue, rect.y(), rect.height());
    const auto shorten = [&](Image &out, const Image &strip) {
        if (out.isNull())
            out = queue.image(between, strip.planes());
        queue.run({"resample", "resample_down"},
                  out.cropped({strip.rect().x(), rect.y(), strip.rect().width(), rect.height()}), strip, rows,
                  down.taps(), outer);
    };
    const int width = (in.width + 63) / 64 * 64; // Whole vectors.
    for (int left = in.all.left(); left <= in.all.right(); left += width) {
        const QRect part = QRect(left, in.all.y(), width, in.all.height()) & in.all;
        const Picture strip = in.render(part);
        shorten(colour, strip.colour);
        if (!in.hasAlpha)
            continue;
        shorten(weighted, premultiplied(queue, strip));
        shorten(alpha,
                strip.alpha.isNull() ? padded(queue, queue.upload(std::array{1.0F}, {0, 0, 1, 1}), part) : strip.alpha);
    }

    const Buffer columns = across.upload(queue, rect.x(), rect.width());
    const auto narrowed = [&](const Image &shorter) {
        return queue.compute({"resample", "resample_across"}, rect, shorter.planes(), shorter, columns, across.taps(),
                             outer);
    };
    if (!in.hasAlpha)
        return {narrowed(colour)};
    return withHiddenColour(queue, unpremultiplied(queue, narrowed(weighted), narrowed(alpha)), narrowed(colour));
}

} // namespace calotype
