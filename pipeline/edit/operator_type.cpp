#include "pipeline/edit/operator_type.h"

#include <algorithm>

namespace calotype {

const Parameter *OperatorType::parameter(const QString &key) const
{
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    return found == parameters.end() ? nullptr : &*found;
}

const OperatorType *findOperatorType(const QString &id)
{
    const auto types = operatorTypes();
    const auto found = std::ranges::find(types, id, &OperatorType::id);
    return found == types.end() ? nullptr : &*found;
}

} // namespace calotype
