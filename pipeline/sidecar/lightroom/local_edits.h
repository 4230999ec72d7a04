#pragma once

#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/fields.h"
#include "pipeline/sidecar/lightroom/geometry.h"

namespace calotype::lightroom {

// Each correction becomes a named mask with its tools. One with a part that has no equal is left out whole, since it
// would act in the wrong place. `isOld` says that the process is one before 2012's.
void convertMasks(Fields &settings, const Geometry &geometry, bool isOld, Conversion &result);
void convertSpots(Fields &settings, const Geometry &geometry, Conversion &result);

} // namespace calotype::lightroom
