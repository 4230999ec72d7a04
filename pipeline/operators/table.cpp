#include "pipeline/operators/table.h"

#include <charconv>
#include <stdexcept>

namespace calotype::operators {

double shortestDecimal(float number)
{
    std::array<char, 32> digits{};
    double result = 0;
    std::from_chars(digits.begin(), std::to_chars(digits.begin(), digits.end(), number).ptr, result);
    return result;
}

Parameter signedSlider(const QString &key, const QString &label, const QString &tooltip, const QString &group)
{
    return {.key = key, .label = label, .tooltip = tooltip, .range = {-100, 100}, .decimals = 0, .group = group};
}

Parameter positiveSlider(const QString &key, const QString &label, const QString &tooltip, const QString &group)
{
    Parameter parameter = signedSlider(key, label, tooltip, group);
    parameter.range.low = 0;
    return parameter;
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
