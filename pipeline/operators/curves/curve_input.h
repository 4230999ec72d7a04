#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/core/bitmap.h"
#include "pipeline/operators/curves/curve.h"

namespace calotype {

// Where a picture's colours lie along each curve of a set, as kernels/curves.cl has it: in encoded sRGB, and for red,
// green and blue after the RGB curve.
class CurveInput {
public:
    CurveInput() = default;
    // Of the operator's input: working RGB in floats, with or without alpha. It may be null.
    explicit CurveInput(const Bitmap &picture);

    // From 0 to 1. For the RGB curve, which moves all three channels, it is their luma.
    static double placeOf(const Vector3 &working, const CurveSet &set, int channel);
    // For the RGB curve, all three channels count.
    std::array<int, 256> histogram(const CurveSet &set, int channel) const;

private:
    std::vector<Vector3> m_samples; // Encoded.
};

} // namespace calotype
