#pragma once

#include <array>

namespace calotype {

class Bitmap;
struct Sensor;

// Lateral chromatic aberration. At a distance r from the centre, where a corner is at 1, the red or blue picture is
// 1 + terms[0] + terms[1] r² times as large as the green one.
struct Fringes {
    using Terms = std::array<double, 2>;
    static constexpr double largestTerm = 0.015;

    Terms red{};
    Terms blue{};

    bool operator==(const Fringes &) const = default;
};

// From a sample of the edges in a raw's samples. A colour is left at zero unless they clearly agree on a shift.
Fringes measureFringes(const Bitmap &samples, const Sensor &sensor);
// The furthest that a colour lies from green anywhere, in half diagonals.
double largestShift(const Fringes::Terms &terms);

} // namespace calotype
