#include "pipeline/operators/regression/pyramid.h"

#include "pipeline/operators/regression/basis.h"

namespace calotype::regression {
namespace {

// The pixels of the next level that `rect` is recomposed from.
QRect coarser(const QRect &rect)
{
    return grown({QPoint(rect.left() >> 1, rect.top() >> 1), QPoint(rect.right() >> 1, rect.bottom() >> 1)}, 1);
}

QRect doubled(const QRect &rect)
{
    return {rect.topLeft() * 2, rect.size() * 2};
}

} // namespace

Pyramid::Pyramid(Filter filter, double scale)
    : m_filter(filter), m_octave(-std::log2(scale)),
      m_levels(std::max(1, NoiseProfile::octaves - int(std::lround(m_octave))))
{
    constexpr int leastUseful = 3;
    m_filter.radius = std::min(filter.radius, std::max(leastUseful, int(std::lround(filter.radius * scale))));
}

int Pyramid::marginOf(int level) const
{
    return level + 1 == m_levels ? m_filter.reach() : 2 * marginOf(level + 1) + 3;
}

Image Pyramid::denoised(Queue &queue, const Image &noisy, const QRect &rect, const NoiseProfile &profile,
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
        return queue.compute({"regression", "recompose"}, part, 3, fine, correction);
    };
    return denoise(0, noisy, rect);
}

} // namespace calotype::regression
