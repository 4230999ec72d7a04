#pragma once

#include "pipeline/colour/matrix.h"

#include <array>
#include <functional>
#include <vector>

namespace calotype::film {

// A function sampled evenly from `first` to `last`: linear between its samples and held beyond them.
struct SampledCurve {
    double first = 0;
    double last = 1;
    std::vector<double> values{};

    // The line through points whose `positions` never fall, sampled `count` times.
    static SampledCurve through(const std::vector<double> &positions, const std::vector<double> &heights, int count);

    int size() const { return static_cast<int>(values.size()); }
    double step() const { return (last - first) / (size() - 1); }
    double position(int index) const { return first + index * step(); }
    double lowest() const;
    double highest() const;
    double operator()(double at) const;
};

using ChannelCurves = std::array<SampledCurve, 3>;

// Where a monotonic function is 0 between `low` and `high`; failing that, the end at which it is nearer 0.
double bisect(const std::function<double(double)> &function, double low, double high);

// Where a function is 0, by Newton's method with steps of at most `longestStep`; failing that, the best point found.
Vector3 newton(const std::function<Vector3(const Vector3 &)> &function, Vector3 start, double longestStep);

} // namespace calotype::film
