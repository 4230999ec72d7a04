#pragma once

#include "kernels/shared/develop.h"

BEGIN_SHARED

// As GainTableMap in pipeline/io/formats/gain_table.h.
typedef struct GainTable {
    GridAxis across, down;
    int levels;
    Matrix fromWorking;
    SHARED_ARRAY(float, weights, 5);
    float gamma;
} GainTable;

END_SHARED
