#include "pipeline/operators/film/curve.h"

#include <algorithm>
#include <cmath>

namespace calotype::film {

Curve Curve::through(const std::vector<double> &positions, const std::vector<double> &heights, int count)
{
    Curve curve{positions.front(), positions.back(), std::vector<double>(count)};
    std::size_t upper = 1;
    for (int index = 0; index < count; ++index) {
        const double at = curve.position(index);
        while (upper + 1 < positions.size() && positions[upper] < at)
            ++upper;
        const double span = positions[upper] - positions[upper - 1];
        const double share = span > 0 ? std::min((at - positions[upper - 1]) / span, 1.0) : 0;
        curve.values[index] = std::lerp(heights[upper - 1], heights[upper], share);
    }
    return curve;
}

double Curve::lowest() const
{
    return std::ranges::min(values);
}

double Curve::highest() const
{
    return std::ranges::max(values);
}

double Curve::operator()(double at) const
{
    const double index = std::clamp((at - first) / step(), 0.0, size() - 1.0);
    const int lower = std::min(static_cast<int>(index), size() - 2);
    return std::lerp(values[lower], values[lower + 1], index - lower);
}

} // namespace calotype::film
