#pragma once

#include "kernels/shared/common.h"

// How many rows, and how many output planes, one work-item of network.cl sums. They fill the 16 registers of AVX2 or
// the 32 of AVX-512, and leave a GPU room for several warps.
#define NETWORK_ROWS(lanes) ((lanes) == 1 ? 8 : (lanes) == 8 ? 3 : 5)
#define NETWORK_OUTS(lanes) ((lanes) == 1 ? 8 : 4)

BEGIN_SHARED

// What denoise.cl knows of each photosite. A table has 6 rows for each, which repeat so that a vector can start at any
// column.
enum { SiteBlack, SiteGain, SiteCeiling, SiteColour, SiteGrain, SiteFacts };
SHARED_INT(SITE_SPAN, 21);

// One axis of a mosaic. Its pattern is symmetric about `first` and `last`, and begins at `origin`.
typedef struct MosaicAxis {
    int length, first, last, origin;
} MosaicAxis;

typedef struct Gains {
    Floats3 of;
} Gains;

END_SHARED
