#pragma once

#include "pipeline/edit/operator_type.h"

namespace calotype::operators {

// Every operator, for setOperatorTypes(). Labels are in the language of the translators that are installed now.
std::vector<OperatorType> catalogue();

} // namespace calotype::operators
