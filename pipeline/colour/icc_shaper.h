#pragma once

#include "pipeline/colour/icc.h"

namespace calotype::icc {

// To the working space, with white mapped to white, and the identity for the working primaries themselves.
Matrix3 workingMatrix(const Primaries &primaries);

// Empty if the profile needs more than one curve and a matrix. A matrix or curve that is a standard one but for the
// rounding of the ICC's numbers is given exactly.
std::optional<Shaper> shaperOf(const Handle &profile);

} // namespace calotype::icc
