// Gortler et al.'s pull and push (1996): the visible pixels are averaged down a pyramid, and each hole is filled from
// the level above it.

#include "pipeline/io/hidden_pixels.h"

#include "pipeline/core/cache.h"
#include "pipeline/core/parallel.h"

#include <algorithm>
#include <cstring>

namespace calotype {
namespace {

// The first `colours` channels of `values`, weighted by the last channel of `weights`.
struct Level {
    Bitmap values;
    Bitmap weights;
    int colours = 0;

    float weightAt(int x, int y) const
    {
        return withSampleType(weights.sample(), [&]<typename Value>(Value) {
            return std::clamp(float(weights.row<Value>(y)[(x + 1LL) * weights.channels() - 1]) / fullScale<Value>, 0.0F,
                              1.0F);
        });
    }

    template <typename Value>
    Value *at(int x, int y) const
    {
        return values.row<Value>(y) + qsizetype(x) * values.channels();
    }
};

template <typename Value>
Level halved(const Level &level)
{
    const QSize size = level.values.size();
    const Bitmap means({(size.width() + 1) / 2, (size.height() + 1) / 2}, level.colours + 1, Sample::Float32);
    Level half{means, means, level.colours};
    forEachInParallel(means.size().height(), [&](int y, int) {
        for (int x = 0; x < means.size().width(); ++x) {
            auto *mean = half.at<float>(x, y);
            std::fill_n(mean, means.channels(), 0.0F);
            float &total = mean[level.colours];
            for (int corner = 0; corner < 4; ++corner) {
                const int u = std::min(2 * x + corner % 2, size.width() - 1);
                const int v = std::min(2 * y + corner / 2, size.height() - 1);
                const float weight = level.weightAt(u, v);
                total += weight;
                for (int colour = 0; weight > 0 && colour < level.colours; ++colour)
                    mean[colour] += (float(level.at<Value>(u, v)[colour]) - mean[colour]) * (weight / total);
            }
        }
    });
    return half;
}

// Bilinear.
template <typename Value>
void fillFrom(const Level &above, const Level &level)
{
    const QRect bounds = above.values.rect();
    forEachInParallel(level.values.size().height(), [&](int y, int) {
        const int farY = std::clamp(y / 2 + y % 2 * 2 - 1, 0, bounds.bottom());
        for (int x = 0; x < level.values.size().width(); ++x) {
            if (level.weightAt(x, y) > 0)
                continue;
            const int farX = std::clamp(x / 2 + x % 2 * 2 - 1, 0, bounds.right());
            for (int colour = 0; colour < level.colours; ++colour) {
                const auto along = [&](int row) {
                    return 0.75F * above.at<float>(x / 2, row)[colour] + 0.25F * above.at<float>(farX, row)[colour];
                };
                const float value = 0.75F * along(y / 2) + 0.25F * along(farY);
                level.at<Value>(x, y)[colour] = Value(std::is_integral_v<Value> ? value + 0.5F : value);
            }
        }
    });
}

bool hasHoles(const Level &level)
{
    for (int y = 0; y < level.values.size().height(); ++y)
        for (int x = 0; x < level.values.size().width(); ++x)
            if (level.weightAt(x, y) <= 0)
                return true;
    return false;
}

// A copy of the level's values.
Bitmap filled(Level finest)
{
    const Bitmap original = finest.values;
    finest.values = Bitmap(original.size(), original.channels(), original.sample());
    for (int y = 0; y < original.size().height(); ++y)
        std::memcpy(finest.values.row(y), original.row(y), finest.values.rowBytes());
    withSampleType(original.sample(), [&]<typename Value>(Value) {
        std::vector<Level> pyramid{halved<Value>(finest)};
        while (pyramid.back().values.size() != QSize(1, 1))
            pyramid.push_back(halved<float>(pyramid.back()));
        for (; pyramid.size() > 1; pyramid.pop_back())
            fillFrom<float>(pyramid.back(), pyramid[pyramid.size() - 2]);
        fillFrom<Value>(pyramid.back(), finest);
    });
    return finest.values;
}

struct FilledSource {
    std::weak_ptr<const Source> original;
    SourcePointer copy; // Null if nothing is hidden.
};

FilledSource filled(const SourcePointer &source)
{
    const Level colours{source->pixels, source->pixels, source->pixels.channels() - 1};
    if (!hasHoles(colours))
        return {source, nullptr};
    const auto copy = std::make_shared<Source>(*source);
    copy->pixels = filled(colours);
    if (source->hasPasses)
        copy->passes = filled(Level{source->passes, source->pixels, Source::passChannels});
    return {source, copy};
}

} // namespace

SourcePointer withHiddenFilled(const SourcePointer &source)
{
    // A copy goes at the first call after its original has.
    static Cache<FilledSource> cache(256);
    cache.removeIf([](Hash, const FilledSource &each) { return each.original.expired(); });
    if (!source->hasAlpha)
        return source;
    const SourcePointer copy = cache.get(source->id, [&] { return filled(source); })->copy;
    return copy ? copy : source;
}

Bitmap withHiddenFilled(const Bitmap &pixels)
{
    const Level colours{pixels, pixels, pixels.channels() - 1};
    return hasHoles(colours) ? filled(colours) : pixels;
}

} // namespace calotype
