#pragma once

#include <QStringList>

namespace calotype {

// The libraries that decide which files can be read and written, as in "LibRaw 0.22.2".
QStringList libraryVersions();

} // namespace calotype
