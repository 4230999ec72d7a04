#include "pipeline/operators/regression/denoiser.h"

#include "pipeline/core/tiles.h"
#include "pipeline/operators/regression/noise.h"

#include <bit>
#include <numbers>

namespace calotype::regression {
namespace {

// The radius of the disc that the offsets fill. A pixel of the guide also depends on three nested 3 x 3 means.
constexpr int prefilterRadius = 3;
constexpr int prefilterOffsets = kernels::PREFILTER_OFFSETS;
constexpr int prefilterReach = prefilterRadius + 3;

Image prefiltered(Queue &queue, const Image &noisy, const QRect &rect, const Noise &noise)
{
    const auto kernel = [](const char *name) { return Kernel{"regression_prefilter", name}; };
    const QRect compared = grown(rect, prefilterRadius + 2);
    const auto walkDown = [&](const char *name, const QRect &part, const auto &...images) {
        const QSize walks(part.width(), ((part.height() - 1) / kernels::PREFILTER_ROWS + 1) * prefilterOffsets);
        Image out = queue.image(part, prefilterOffsets);
        queue.launch(kernel(name), {queue.itemsFor(walks)}, out, images...);
        return out;
    };
    const Image variance = queue.compute(kernel("variances"), compared, 3, noisy, noise);
    const Image distance = walkDown("distances", compared.adjusted(0, 1, 0, -1), noisy, variance);
    const Image similarity = walkDown("similarities", compared.adjusted(1, 2, -1, -2), distance);
    return queue.compute(kernel("weighted_mean"), rect, 3, noisy, similarity);
}

// The pixels of a disc that a fit reads: all those near the middle, and a chequerboard of the rest. Only one of
// each two opposite pixels is listed, and not the middle.
class FitWindow {
public:
    explicit FitWindow(int radius) : m_radius(radius)
    {
        for (int y = 0; y <= radius; ++y)
            for (int x = y == 0 ? 1 : -radius; x <= radius; ++x)
                if (x * x + y * y <= radius * (radius + 1) && ((x + y) % 2 == 0 || x * x + y * y <= 5))
                    m_taps.emplace_back(x, y);
        const auto rest = std::ranges::stable_partition(
            m_taps, [&](QPoint tap) { return QPoint::dotProduct(tap, tap) <= std::max(radius * radius / 4, 2); });
        m_inner = int(rest.begin() - m_taps.begin());
    }

    int count() const { return int(m_taps.size()); }
    // How many of them, at the start, lie within half of the radius.
    int inner() const { return m_inner; }

    // A list of WindowTap.
    Buffer on(Queue &queue) const
    {
        return queue.table(hashOf(QStringLiteral("regression window"), m_radius), [this] {
            const float sigma = 0.45F * float(m_radius);
            const float unit = 1.5F / float(m_radius);
            std::vector<float> table;
            for (const QPoint tap : m_taps) {
                const auto x = float(tap.x());
                const auto y = float(tap.y());
                const float falloff = -(x * x + y * y) / (2 * sigma * sigma) * std::numbers::log2e_v<float>;
                const kernels::WindowTap entry{tap.x(), tap.y(), x * unit, y * unit, falloff};
                const auto floats = std::bit_cast<std::array<float, sizeof entry / sizeof(float)>>(entry);
                table.insert(table.end(), floats.begin(), floats.end());
            }
            return table;
        });
    }

private:
    int m_radius;
    std::vector<QPoint> m_taps;
    int m_inner = 0;
};

// The pixels of the next level that `rect` is recomposed from.
QRect coarser(const QRect &rect)
{
    return grown(calotype::halved(rect), 1);
}

// All but the pixels under the correction's border.
Image recomposed(Queue &queue, const Image &fine, const Image &correction)
{
    const QRect rect = doubled(grown(correction.rect(), -1));
    const QSize items = queue.itemsFor({rect.width() / 2, rect.height()});
    Image out = queue.image({rect.topLeft(), QSize(items.width() * 2 * queue.device().lanes, rect.height())}, 3);
    queue.launch({"regression", "recompose"}, {items}, out, fine, correction);
    return out;
}

} // namespace

int LevelFilter::reach() const
{
    return radius + 1 + prefilterReach;
}

Image LevelFilter::apply(Queue &queue, const Image &noisy, const QRect &rect, const Noise &noise) const
{
    const FitWindow window(radius);
    const Buffer taps = window.on(queue);
    const Kernel fit{"regression_fit", "fit", "-DPASSES=" + std::to_string(noisy.planes() - 3)};
    // PoCL gives each work-item of a group its own arrays, which here would crowd the cache or overflow the stack.
    const QSize group = queue.device().lanes == 1 ? QSize() : QSize(1, 1);
    const Image out = queue.image(rect, 3);
    // Block by block, so that the prefilter's many planes stay small. Blocks are whole vectors wide.
    const int side = std::clamp(int(std::sqrt(queue.comfortablePixels())) / 128 * 64, 64, 1024);
    for (int top = rect.top(); top <= rect.bottom(); top += side) {
        for (int left = rect.left(); left <= rect.right(); left += side) {
            const QRect block = QRect(left, top, side, side) & rect;
            const Image guide = prefiltered(queue, noisy, grown(block, radius + 1), noise);
            queue.launch(fit, {queue.itemsFor(block.size()), group}, out.cropped(block), noisy, guide, taps,
                         window.count(), window.inner(), noise, threshold);
        }
    }
    return out;
}

Denoiser::Denoiser(LevelFilter filter, double scale)
    : m_filter(filter), m_octave(-std::log2(scale)),
      m_levels(std::max(1, NoiseProfile::octaves - int(std::lround(m_octave))))
{
    constexpr int leastUseful = 3;
    m_filter.radius = std::min(filter.radius, std::max(leastUseful, int(std::lround(filter.radius * scale))));
}

int Denoiser::marginOf(int level) const
{
    return level + 1 == m_levels ? m_filter.reach() : 2 * marginOf(level + 1) + 3;
}

Image Denoiser::denoised(Queue &queue, const Image &noisy, const QRect &rect, const NoiseProfile &profile,
                         double factor) const
{
    const auto noiseOf = [&](int level) { return profile.at(m_octave + level, factor); };
    const std::function<Image(int, const Image &, const QRect &)> denoise = [&](int level, const Image &in,
                                                                                const QRect &part) {
        if (level + 1 == m_levels)
            return m_filter.apply(queue, in, part, noiseOf(level));
        const QRect below = coarser(part);
        const Image coarse = denoise(level + 1, halved(queue, in, grown(below, marginOf(level + 1))), below);
        const Image fine = m_filter.apply(queue, in, doubled(below), noiseOf(level));
        const Image correction = queue.compute({"regression", "blotches"}, below, 3, coarse, fine, noiseOf(level + 1));
        return recomposed(queue, fine, correction).cropped(part);
    };
    return denoise(0, noisy, rect);
}

} // namespace calotype::regression
