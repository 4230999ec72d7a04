// Gortler et al.'s pull and push (1996): the visible pixels are averaged down a pyramid, and each hole is filled from
// the level above it.

#include "pipeline/io/hidden_pixels.h"

#include "pipeline/core/parallel.h"

#include <algorithm>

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

void fill(const Level &finest)
{
    if (!hasHoles(finest))
        return;
    withSampleType(finest.values.sample(), [&]<typename Value>(Value) {
        std::vector<Level> pyramid{halved<Value>(finest)};
        while (pyramid.back().values.size() != QSize(1, 1))
            pyramid.push_back(halved<float>(pyramid.back()));
        for (; pyramid.size() > 1; pyramid.pop_back())
            fillFrom<float>(pyramid.back(), pyramid[pyramid.size() - 2]);
        fillFrom<Value>(pyramid.back(), finest);
    });
}

} // namespace

void fillHiddenPixels(const Bitmap &pixels)
{
    fill({pixels, pixels, pixels.channels() - 1});
}

void fillHiddenPixels(const Source &source)
{
    if (!source.hasAlpha)
        return;
    fillHiddenPixels(source.pixels);
    if (source.hasPasses)
        fill({source.passes, source.pixels, Source::passChannels});
}

} // namespace calotype
