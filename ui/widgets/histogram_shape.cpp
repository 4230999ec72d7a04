#include "ui/widgets/histogram_shape.h"

#include <algorithm>

namespace calotype {
namespace {

constexpr int levels = std::tuple_size_v<LevelCounts>;

// A curve leaves gaps between the levels of an 8-bit file, which would show as a comb. The ends hold all that is
// clipped, and are not spread.
double smoothed(const LevelCounts &counts, int level)
{
    if (level == 0 || level == levels - 1)
        return counts[level];
    const auto at = [&](int offset) { return double(counts[std::clamp(level + offset, 1, levels - 2)]); };
    return (at(-2) + 4 * at(-1) + 6 * at(0) + 4 * at(1) + at(2)) / 16;
}

// The count that fills the height. A spike, as from a plain backdrop, is cut off rather than flatten the rest.
double ceilingOf(std::span<const LevelCounts> channels)
{
    double peak = 1;
    double total = 0;
    for (const LevelCounts &counts : channels)
        for (int level = 1; level < levels - 1; ++level) {
            peak = std::max(peak, smoothed(counts, level));
            total += counts[level];
        }
    const double mean = total / (double(channels.size()) * levels);
    return std::max(1.0, std::min(peak, 5 * mean));
}

} // namespace

QPolygonF histogramShape(std::span<const LevelCounts> channels, std::size_t channel, const QRectF &plot)
{
    const double ceiling = ceilingOf(channels);
    QPolygonF outline{plot.bottomRight(), plot.bottomLeft()};
    for (int level = 0; level < levels; ++level)
        outline += QPointF(plot.left() + plot.width() * level / (levels - 1),
                           plot.bottom() - plot.height() * std::min(1.0, smoothed(channels[channel], level) / ceiling));
    return outline;
}

} // namespace calotype
