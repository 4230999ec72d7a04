#pragma once

#include "pipeline/colour/matrix.h"

#include <QString>

namespace calotype::test {

// A blend function of the W3C's Compositing and Blending Level 1, by the name that composite.mode has for it.
Vector3 referenceBlend(const QString &mode, const Vector3 &below, const Vector3 &above);

} // namespace calotype::test
