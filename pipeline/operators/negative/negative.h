#pragma once

#include "pipeline/develop/development.h"
#include "pipeline/edit/settings.h"

#include <QRect>

// What the window asks of the operator `negative`. A part is one of the upright source.
namespace calotype::negative {

// A calibration that has only the base in that part. It throws, with the reason, if that cannot be film.
QString calibrationFrom(const Source &source, const QRect &part);
// The photo's own measurement as a calibration, but with any base that has been picked.
QString ownCalibration(const Settings &settings, const Source &source);

// The white balance that makes that part of the positive grey. It throws as the first does.
WhitePoint lightOnGrey(const Settings &settings, const Source &source, const Development &development,
                       const QRect &part);

} // namespace calotype::negative
