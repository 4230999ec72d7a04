#pragma once

#include "pipeline/operators/lens/calibration.h"

#include <QStringList>

namespace calotype::lens {

// These ask lensfun. The first call loads its database.
Calibration findCalibration(const Shot &shot);
// Sorted. With `words`, only the names that hold them all, in any case and order.
QStringList lensNames(const QString &words = {});

} // namespace calotype::lens
