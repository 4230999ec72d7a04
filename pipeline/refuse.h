#pragma once

#include "pipeline/error.h"

namespace calotype {

// For a wrong name or value that the user has given.
[[noreturn]] inline void refuse(const QString &reason)
{
    throw Error(reason, Error::Kind::Usage);
}

} // namespace calotype
