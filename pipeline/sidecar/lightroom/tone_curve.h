#pragma once

#include "pipeline/operators/curves/curve.h"
#include "pipeline/sidecar/lightroom/fields.h"

namespace calotype::lightroom {

// The curve through a list of inputs and outputs from 0 to 255. It is straight if there is none.
Curve pointCurve(Fields &fields, const QString &name);
// A raw's curve of before 2012, less the Medium Contrast that was then a part of the default look.
Curve withoutMediumContrast(Curve curve);
// One curve that does what the four sliders of the parametric curve do, and then `points`.
Curve withParametricCurve(Fields &fields, const Curve &points);

} // namespace calotype::lightroom
