#include "ui/tools/values.h"

#include "pipeline/edit/operator_type.h"

#include <algorithm>
#include <cmath>

namespace calotype {

QString titleOf(const Instance &instance)
{
    const OperatorType *type = findOperatorType(instance.id);
    if (!type)
        return instance.name();
    return instance.number == 1 ? type->label : type->label + ' ' + QString::number(instance.number);
}

bool isFromNewerVersion(const Settings &settings)
{
    return settings.version > findOperatorType(settings.instance.id)->version;
}

double numberIn(const Settings &settings, const QString &key)
{
    const double number = toText(settings.values.at(key)).toDouble();
    return std::isfinite(number) ? number : 0;
}

std::map<QString, Value> storable(const Instance &instance, const std::map<QString, double> &numbers)
{
    constexpr double steps = 1000; // A thousandth of a percent is well under a pixel of any photo.
    std::map<QString, Value> values;
    for (const auto &[key, number] : numbers) {
        const Range range = findOperatorType(instance.id)->parameter(key)->range;
        // Adding zero turns a negative zero into a plain one.
        values[key] = std::clamp(std::round(number * steps) / steps + 0.0, range.low, range.high);
    }
    return values;
}

} // namespace calotype
