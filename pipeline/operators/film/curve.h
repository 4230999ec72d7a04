#pragma once

#include <array>
#include <vector>

namespace calotype::film {

// A function sampled evenly from `first` to `last`: linear between its samples and held beyond them.
struct Curve {
    double first = 0;
    double last = 1;
    std::vector<double> values{};

    // The line through points whose `positions` never fall, sampled `count` times.
    static Curve through(const std::vector<double> &positions, const std::vector<double> &heights, int count);

    int size() const { return static_cast<int>(values.size()); }
    double step() const { return (last - first) / (size() - 1); }
    double position(int index) const { return first + index * step(); }
    double lowest() const;
    double highest() const;
    double operator()(double at) const;
};

using Curves = std::array<Curve, 3>;

} // namespace calotype::film
