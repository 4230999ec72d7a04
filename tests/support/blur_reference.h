#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/operators/blur/blur.h"

namespace calotype::test {

// By their definitions, on every channel of a float bitmap.
Bitmap referenceGaussian(const Bitmap &in, double sigma, Direction direction = Direction::Both);
Bitmap referenceBox(const Bitmap &in, double radius, Direction direction = Direction::Both);

} // namespace calotype::test
