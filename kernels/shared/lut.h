#pragma once

#include "kernels/shared/common.h"

BEGIN_SHARED

// The size of a look-up table, and the inputs that it spans.
typedef struct LutDomain {
    int size HOST_DEFAULT(0); // 0 if there is no such table.
    Floats3 low HOST_DEFAULT({});
    Floats3 high HOST_DEFAULT((Floats3{1, 1, 1}));
} LutDomain;

END_SHARED
