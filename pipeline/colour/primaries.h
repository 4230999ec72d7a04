#pragma once

#include "pipeline/colour/profile.h"

namespace calotype {

// For formats that name primaries instead of embedding a profile. Empty unless it is RGB, one curve and a matrix.
// A standard space gives its own figures; any other is seen under D65.
std::optional<Primaries> primariesOf(const Profile &profile);

} // namespace calotype
