#include "pipeline/edit/settings.h"

namespace calotype {

QString Settings::maskId() const
{
    const auto found = values.find(maskKey);
    return found == values.end() ? QString() : toText(found->second);
}

bool Settings::satisfies(const Condition &condition) const
{
    const auto found = values.find(condition.key);
    return found == values.end() || condition.values.contains(toText(found->second)) != condition.negated;
}

Hash Settings::hash() const
{
    Hash result = hashOf(instance.id, instance.number, version, enabled);
    for (const auto &[key, value] : values)
        result = hashOf(result, key, toText(value));
    return result;
}

} // namespace calotype
