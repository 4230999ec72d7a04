#pragma once

#include "app/cli/command.h"

namespace calotype::cli {

Command kernelsCommand();

} // namespace calotype::cli
