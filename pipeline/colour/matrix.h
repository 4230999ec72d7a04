#pragma once

#include <array>

namespace calotype {

using Vector3 = std::array<double, 3>;

struct Matrix3 {
    std::array<Vector3, 3> rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

    static Matrix3 diagonal(const Vector3 &values);
    Matrix3 inverted() const;
    bool isInvertible() const; // In the precision of a kernel.
    Matrix3 operator*(const Matrix3 &right) const;
    Vector3 operator*(const Vector3 &right) const;

    // Row by row, as a kernel's `Matrix` argument.
    std::array<float, 9> floats() const;

    bool operator==(const Matrix3 &) const = default;
};

Matrix3 lerp(const Matrix3 &from, const Matrix3 &to, double share);

} // namespace calotype
