#include "pipeline/edit/operator_type.h"

#include <algorithm>

namespace calotype {
namespace {

std::vector<OperatorType> &registry()
{
    static std::vector<OperatorType> types;
    return types;
}

} // namespace

const Parameter *OperatorType::parameter(const QString &key) const
{
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    return found == parameters.end() ? nullptr : &*found;
}

void setOperatorTypes(std::vector<OperatorType> types)
{
    registry() = std::move(types);
}

std::span<const OperatorType> operatorTypes()
{
    return registry();
}

std::vector<const OperatorType *> operatorTypesByPanel()
{
    std::vector<const OperatorType *> types;
    for (const OperatorType &type : operatorTypes())
        types.push_back(&type);
    // The pointers are in the order of processing, which settles a tie.
    std::ranges::sort(
        types, {}, [](const OperatorType *type) { return std::tuple(type->panel.section, type->panel.order, type); });
    return types;
}

const OperatorType *findOperatorType(const QString &id)
{
    const auto types = operatorTypes();
    const auto found = std::ranges::find(types, id, &OperatorType::id);
    return found == types.end() ? nullptr : &*found;
}

} // namespace calotype
