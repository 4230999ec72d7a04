#pragma once

#include "pipeline/edit/settings.h"
#include "pipeline/operators/crop/framing.h"

namespace calotype::crop {

// The parameter that the window sets, on what it shows and never in a history, to see all of the plane. What lies
// outside the picture is then transparent.
inline const QString showsWholeKey = QStringLiteral("whole");

Choices choicesOf(const Settings &settings);

} // namespace calotype::crop
