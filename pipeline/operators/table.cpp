#include "pipeline/operators/table.h"

#include <charconv>

namespace calotype::operators {

double tidy(float number)
{
    std::array<char, 32> digits{};
    double result = 0;
    std::from_chars(digits.begin(), std::to_chars(digits.begin(), digits.end(), number).ptr, result);
    return result;
}

} // namespace calotype::operators
