#pragma once

#include "pipeline/develop/development.h"

#include <QRect>

namespace calotype {

// The light that makes a part of the upright source grey on average. It throws, with the reason, if that part is
// outside the picture, too dark or clipped.
WhitePoint lightOnGrey(const Source &source, const Development &development, const QRect &part);

} // namespace calotype
