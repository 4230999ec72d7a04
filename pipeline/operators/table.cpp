#include "pipeline/operators/table.h"

#include <charconv>
#include <stdexcept>

namespace calotype::operators {

double tidy(float number)
{
    std::array<char, 32> digits{};
    double result = 0;
    std::from_chars(digits.begin(), std::to_chars(digits.begin(), digits.end(), number).ptr, result);
    return result;
}

void checkDescription(const OperatorType &type, bool isRawOperator)
{
    const auto require = [&](bool holds, const char *rule) {
        if (!holds)
            throw std::logic_error("The operator '" + type.id.toStdString() + "' " + rule);
    };
    require((type.version > 1) == bool(type.upgrade), "must override upgrade() exactly if its version is above 1");
    require((type.stage == Stage::Raw) == isRawOperator, "must be a RawOperator exactly if its stage is Raw");
    require(!type.maskable || (type.stage != Stage::Raw && type.stage != Stage::Geometry), "cannot take a mask");
}

} // namespace calotype::operators
