#pragma once

#include <valarray>
#include <vector>

namespace calotype {

using Equation = std::valarray<double>;

// Gauss-Jordan elimination with pivoting. The columns past the square are right-hand sides, and become the solutions.
void solve(std::vector<Equation> &rows);

} // namespace calotype
