#pragma once

#include "pipeline/edit/parameter.h"

#include <QJsonArray>
#include <QJsonObject>

namespace calotype::cli {

inline QJsonValue jsonOf(const Value &value)
{
    return std::visit([](const auto &held) { return QJsonValue(held); }, value);
}

} // namespace calotype::cli
