#pragma once

#include "pipeline/edit/operator_type.h"

namespace calotype::local {

// The same operator, repeatable, and with a mask, an opacity and a blend mode for each instance. It must leave pixels
// where they are.
OperatorType madeLocal(OperatorType type);

} // namespace calotype::local
