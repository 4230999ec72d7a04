#include "pipeline/core/linear_system.h"

#include <algorithm>
#include <cmath>

namespace calotype {

void solve(std::vector<Equation> &rows)
{
    for (std::size_t column = 0; column < rows.size(); ++column) {
        Equation &pivot = rows[column];
        pivot.swap(*std::ranges::max_element(rows.begin() + std::ptrdiff_t(column), rows.end(), {},
                                             [column](const Equation &row) { return std::abs(row[column]); }));
        pivot *= 1 / pivot[column];
        for (Equation &row : rows)
            if (const double factor = row[column]; &row != &pivot)
                row -= factor * pivot;
    }
}

} // namespace calotype
