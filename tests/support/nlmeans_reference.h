#pragma once

#include "pipeline/core/bitmap.h"

namespace calotype::test {

struct NlmeansSettings {
    int patch = 2;
    int search = 7;
    double strength = 50;
    double luma = 0.5;
    double chroma = 1;
};

// By its definition, in double precision, on a float bitmap of working RGB.
Bitmap referenceNlmeans(const Bitmap &in, const NlmeansSettings &settings);

} // namespace calotype::test
