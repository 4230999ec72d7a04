#pragma once

#include <QPointF>
#include <QString>

#include <array>
#include <vector>

namespace calotype {

// A smooth curve through points in the unit square, which never overshoots them and is level beyond the outer ones.
struct Curve {
    static constexpr int mostPoints = 32;
    static constexpr double leastGap = 0.001; // Between the inputs of two points.

    std::vector<QPointF> points{{0, 0}, {1, 1}}; // At least two, from left to right.

    double at(double input) const;
    // The first output. Then, for each stretch between points: its first input, 1 / its width, and the coefficients of
    // t, t^2 and t^3 in what it rises by as t goes from 0 to 1.
    std::vector<float> pieces() const;

    bool operator==(const Curve &) const = default;
};

// The value of `curves.points`, such as {"rgb":[[0,0],[0.25,0.2],[1,1]],"blue":[[0,0.05],[1,1]]}.
struct CurveSet {
    std::array<Curve, 4> curves{}; // RGB, red, green and blue.

    // Throws a usage error that says what is wrong.
    static CurveSet parse(const QString &json);
    QString toJson() const; // Empty if no curve does anything.
};

} // namespace calotype
