#include "pipeline/colour/matrix.h"

#include <algorithm>
#include <cmath>

namespace calotype {

Matrix3 Matrix3::diagonal(const Vector3 &values)
{
    return {{{{values[0], 0, 0}, {0, values[1], 0}, {0, 0, values[2]}}}};
}

Matrix3 Matrix3::inverted() const
{
    const auto cofactor = [this](int row, int column) {
        const Vector3 &upper = rows[(row + 1) % 3];
        const Vector3 &lower = rows[(row + 2) % 3];
        return upper[(column + 1) % 3] * lower[(column + 2) % 3] - upper[(column + 2) % 3] * lower[(column + 1) % 3];
    };
    const double determinant = rows[0][0] * cofactor(0, 0) + rows[0][1] * cofactor(0, 1) + rows[0][2] * cofactor(0, 2);
    Matrix3 inverse;
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            inverse.rows[column][row] = cofactor(row, column) / determinant;
    return inverse;
}

bool Matrix3::isInvertible() const
{
    return std::ranges::all_of(inverted().floats(), [](float value) { return std::isfinite(value); });
}

Matrix3 Matrix3::operator*(const Matrix3 &right) const
{
    Matrix3 product;
    for (int column = 0; column < 3; ++column) {
        const Vector3 result = *this * Vector3{right.rows[0][column], right.rows[1][column], right.rows[2][column]};
        for (int row = 0; row < 3; ++row)
            product.rows[row][column] = result[row];
    }
    return product;
}

Vector3 Matrix3::operator*(const Vector3 &right) const
{
    Vector3 product{};
    for (int row = 0; row < 3; ++row)
        product[row] = rows[row][0] * right[0] + rows[row][1] * right[1] + rows[row][2] * right[2];
    return product;
}

std::array<float, 9> Matrix3::floats() const
{
    std::array<float, 9> values{};
    for (int index = 0; index < 9; ++index)
        values[index] = static_cast<float>(rows[index / 3][index % 3]);
    return values;
}

Matrix3 lerp(const Matrix3 &from, const Matrix3 &to, double share)
{
    Matrix3 mixed;
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            mixed.rows[row][column] = std::lerp(from.rows[row][column], to.rows[row][column], share);
    return mixed;
}

} // namespace calotype
