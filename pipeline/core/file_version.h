#pragma once

#include "pipeline/core/hash.h"

namespace calotype {

// Changes when the file does, or when it comes or goes.
Hash versionOfFile(const QString &path);

} // namespace calotype
