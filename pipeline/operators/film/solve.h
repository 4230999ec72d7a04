#pragma once

#include "pipeline/colour/matrix.h"

#include <functional>

namespace calotype::film {

// Where a monotonic function is 0 between `low` and `high`; failing that, the end at which it is nearer 0.
double bisect(const std::function<double(double)> &function, double low, double high);

// Where a function is 0, by Newton's method with steps of at most `longestStep`; failing that, the best point found.
Vector3 newton(const std::function<Vector3(const Vector3 &)> &function, Vector3 start, double longestStep);

} // namespace calotype::film
