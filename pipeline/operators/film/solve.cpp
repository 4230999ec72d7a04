#include "pipeline/operators/film/solve.h"

#include <algorithm>
#include <cmath>

namespace calotype::film {
namespace {

double length(const Vector3 &vector)
{
    return std::hypot(vector[0], vector[1], vector[2]);
}

} // namespace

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
