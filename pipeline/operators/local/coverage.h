#pragma once

#include "pipeline/edit/mask.h"
#include "pipeline/engine/operator.h"

namespace calotype::local {

// As OperatorType::createMask. Its result is one plane from 0 to 1. The mask must have parts.
std::shared_ptr<const Operator> coverageOperator(const Mask *mask);

} // namespace calotype::local
