#pragma once

#include <QString>

namespace calotype {

// A place in the conda environment that the program was built against. Empty with the system's libraries.
QString pathInEnvironment(const char *relative);

} // namespace calotype
