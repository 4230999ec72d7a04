#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The space to blend in.
typedef struct BlendSpace {
    Matrix fromWorking, toWorking;
    ToneCurve curve;
} BlendSpace;

END_SHARED
