#pragma once

#include "pipeline/edit/operator_type.h"

class QJsonObject;

namespace calotype::cli {

using OperatorSelection = std::vector<const OperatorType *>;

// Descriptions of operators and of the parameters that a user can set.
QString referenceText(const OperatorSelection &types);
QJsonObject referenceJson(const OperatorSelection &types);
// The same on every machine, so it leaves out the names that depend on what is installed.
QString referenceMarkdown(const OperatorSelection &types);

} // namespace calotype::cli
