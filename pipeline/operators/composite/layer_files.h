#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// As decode(), but the last few files are kept until they change, because every tile and both pipes ask for them.
SourcePointer decodeLayer(const QString &path);

} // namespace calotype
