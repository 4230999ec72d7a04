#pragma once

#include "pipeline/edit/parameter.h"

// The rows that the light and colour tools' tables are made of.
namespace calotype::operators {

// From -100 to 100.
inline Parameter eitherWay(const QString &key, const QString &label, const QString &tooltip, const QString &group = {})
{
    return {.key = key, .label = label, .tooltip = tooltip, .range = {-100, 100}, .decimals = 0, .group = group};
}

// From 0 to 100.
inline Parameter oneWay(const QString &key, const QString &label, const QString &tooltip, const QString &group = {})
{
    Parameter parameter = eitherWay(key, label, tooltip, group);
    parameter.range.low = 0;
    return parameter;
}

} // namespace calotype::operators
