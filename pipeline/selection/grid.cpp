#include "pipeline/selection/grid.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <numbers>

namespace calotype::selection {
namespace {

struct Tap {
    int index = 0;
    float weight = 0;
};

// A box as wide as the larger of the two pixels, which is the exact mean when shrinking and linear when enlarging.
std::vector<std::vector<Tap>> taps(int from, int to)
{
    const double scale = double(from) / to;
    const double width = std::max(scale, 1.0);
    std::vector<std::vector<Tap>> result(to);
    for (int index = 0; index < to; ++index) {
        const double start = (index + 0.5) * scale - width / 2;
        for (int source = int(std::floor(start)); source < start + width; ++source) {
            const double overlap = std::min(source + 1.0, start + width) - std::max<double>(source, start);
            result[index].push_back({std::clamp(source, 0, from - 1), float(overlap / width)});
        }
    }
    return result;
}

// One pass of Borgefors's chamfer distance, forwards for 1 and backwards for -1.
void sweep(Plane &distance, int step)
{
    for (int row = 0; row < distance.height; ++row) {
        const int y = step > 0 ? row : distance.height - 1 - row;
        const float *before = &distance.nearest(0, y - step);
        float *line = &distance(0, y);
        for (int x = 0; x < distance.width; ++x) {
            const float diagonal = std::min(before[std::max(x - 1, 0)], before[std::min(x + 1, distance.width - 1)]);
            line[x] = std::min({line[x], before[x] + 1, diagonal + std::numbers::sqrt2_v<float>});
        }
        for (int column = 1; column < distance.width; ++column) {
            const int x = step > 0 ? column : distance.width - 1 - column;
            line[x] = std::min(line[x], line[x - step] + 1);
        }
    }
}

} // namespace

void throwIfStopped(const std::stop_token &stop)
{
    if (stop.stop_requested())
        throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
}

Colours resampled(const Bitmap &picture, QSize size, const std::stop_token &stop)
{
    const auto columns = taps(picture.size().width(), size.width());
    const auto rows = taps(picture.size().height(), size.height());
    Colours result(size);
    forEachInParallel(result.height, [&](int y, int) {
        throwIfStopped(stop);
        for (const Tap row : rows[y])
            for (int x = 0; x < result.width; ++x)
                for (const Tap column : columns[x])
                    result(x, y) += colourAt(picture, column.index, row.index) * (row.weight * column.weight);
    });
    return result;
}

Colours darkest(const Bitmap &picture, QSize size, const std::stop_token &stop)
{
    const auto columns = taps(picture.size().width(), size.width());
    const auto rows = taps(picture.size().height(), size.height());
    Colours result(size, Colour{1, 1, 1, 0});
    forEachInParallel(result.height, [&](int y, int) {
        throwIfStopped(stop);
        for (const Tap row : rows[y])
            for (int x = 0; x < result.width; ++x)
                for (const Tap column : columns[x]) {
                    const Colour colour = colourAt(picture, column.index, row.index);
                    result(x, y) = colour < result(x, y) ? colour : result(x, y);
                }
    });
    return result;
}

Plane dilated(const Plane &plane, int radius)
{
    const auto along = [radius](const Plane &from, int across, int down) {
        Plane result = from;
        for (int y = 0; y < from.height; ++y)
            for (int x = 0; x < from.width; ++x)
                for (int step = -radius; step <= radius; ++step)
                    result(x, y) = std::max(result(x, y), from.nearest(x + step * across, y + step * down));
        return result;
    };
    return along(along(plane, 1, 0), 0, 1);
}

// The pull and push of Gortler and others, "The Lumigraph", 1996.
Colours filled(const Colours &known)
{
    if (known.count() == 1)
        return Colours({1, 1}, unweighted(known[0]));
    Colours half({(known.width + 1) / 2, (known.height + 1) / 2});
    for (int y = 0; y < known.height; ++y)
        for (int x = 0; x < known.width; ++x)
            half(x / 2, y / 2) += known(x, y);
    for (Colour &sum : half.values)
        sum /= std::max(sum[3], 1.0F);
    const Colours wider = enlarged(filled(half), known.size());
    return gridOf(known.size(), [&](int index) {
        return unweighted(known[index] + weighted(wider[index]) * std::max(1 - known[index][3], 0.0F));
    });
}

Plane signedDistance(const Plane &shape)
{
    const auto distanceTo = [&](bool inside) {
        Plane distance = gridOf(shape.size(), [&](int index) { return (shape[index] > 0.5F) == inside ? 0 : 1e6F; });
        sweep(distance, 1);
        sweep(distance, -1);
        return distance;
    };
    const Plane toInside = distanceTo(true);
    const Plane toOutside = distanceTo(false);
    return gridOf(shape.size(),
                  [&](int index) { return shape[index] > 0.5F ? toOutside[index] - 0.5F : 0.5F - toInside[index]; });
}

std::vector<std::vector<int>> connectedParts(const Plane &shape)
{
    std::vector<std::vector<int>> parts;
    Plane left = shape;
    const auto take = [&](int index) {
        if (left[index] > 0.5F) {
            left[index] = 0;
            parts.back().push_back(index);
        }
    };
    for (int first = 0; first < left.count(); ++first) {
        if (left[first] <= 0.5F)
            continue;
        parts.emplace_back();
        take(first);
        std::size_t next = 0;
        while (next < parts.back().size())
            left.around(parts.back()[next++], 1, take);
    }
    return parts;
}

} // namespace calotype::selection
