#include "pipeline/operators/film/numerics.h"

#include <algorithm>
#include <cmath>

namespace calotype::film {
namespace {

double length(const Vector3 &vector)
{
    return std::hypot(vector[0], vector[1], vector[2]);
}

} // namespace

SampledCurve SampledCurve::through(const std::vector<double> &positions, const std::vector<double> &heights, int count)
{
    SampledCurve curve{positions.front(), positions.back(), std::vector<double>(count)};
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

double SampledCurve::lowest() const
{
    return std::ranges::min(values);
}

double SampledCurve::highest() const
{
    return std::ranges::max(values);
}

double SampledCurve::operator()(double at) const
{
    const double index = std::clamp((at - first) / step(), 0.0, size() - 1.0);
    const int lower = std::min(static_cast<int>(index), size() - 2);
    return std::lerp(values[lower], values[lower + 1], index - lower);
}

double bisect(const std::function<double(double)> &function, double low, double high)
{
    const bool rises = function(high) > function(low);
    for (int step = 0; step < 24; ++step) {
        const double middle = (low + high) / 2;
        ((function(middle) > 0) == rises ? high : low) = middle;
    }
    return (low + high) / 2;
}

Vector3 newton(const std::function<Vector3(const Vector3 &)> &function, Vector3 start, double longestStep)
{
    Vector3 residual = function(start);
    for (int iteration = 0; iteration < 60 && length(residual) > 1e-7; ++iteration) {
        const double nudge = 1e-4 * longestStep;
        Matrix3 jacobian;
        for (int column = 0; column < 3; ++column) {
            Vector3 nudged = start;
            nudged[column] += nudge;
            const Vector3 moved = function(nudged);
            for (int row = 0; row < 3; ++row)
                jacobian.rows[row][column] = (moved[row] - residual[row]) / nudge;
        }
        const Vector3 step = jacobian.inverted() * residual;
        if (!std::isfinite(length(step)))
            break;
        const double share = std::min(1.0, longestStep / length(step));
        const Vector3 next{start[0] - share * step[0], start[1] - share * step[1], start[2] - share * step[2]};
        if (const Vector3 nextResidual = function(next); length(nextResidual) < length(residual)) {
            start = next;
            residual = nextResidual;
        } else {
            longestStep = share * length(step) / 2;
        }
    }
    return start;
}

} // namespace calotype::film
