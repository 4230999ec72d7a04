#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// A raw's colour, without reading its pixels. Throws an error that names the file.
Sensor readRawHeader(const QString &path);

} // namespace calotype
