#pragma once

#include "pipeline/operators/lens/calibration.h"
#include "pipeline/operators/lens/shot.h"

namespace calotype::lens {

// Asks lensfun. The first call loads its database.
Calibration findCalibration(const Shot &shot);

} // namespace calotype::lens
