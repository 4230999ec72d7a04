#include "kernels/shared/blur.h"
#include "lib/image.cl"

// The columns that a work-item walks down. On a processor they fill a cache line.
#if LANES == 1
#define BAND 1
typedef float Band;
#else
#define BAND 16
typedef float16 Band;
#endif
typedef Band __attribute__((aligned(4))) UnalignedBand;

// Beyond the top and the bottom, the last row repeats.
INLINE Band loadBand(Image image, int plane, int x, int y)
{
    return *(global const UnalignedBand *)pixelAt(image, plane, x, min(max(y, image.top), image.bottom));
}

INLINE void storeBand(Image image, int plane, int x, int y, Band values)
{
    *(global UnalignedBand *)pixelAt(image, plane, x, y) = values;
}

// A work-item's place: the second dimension counts the segments of the columns, plane after plane.
typedef struct {
    int x, segment, plane;
} Place;

INLINE Place placeOf(int left, int planes)
{
    const int segments = (int)get_global_size(1) / planes;
    const int index = (int)get_global_id(1);
    const Place place = {left + (int)get_global_id(0) * BAND, index % segments, index / segments};
    return place;
}

// Declares this work-item's place `at` among the columns from `first` to `last`, and ends it if it is beyond them.
#define FOR_BANDS(first, last, planes)                                                                                 \
    const Place at = placeOf(first, planes);                                                                           \
    if (at.x > (last))                                                                                                 \
    return

// A processor does not foresee a walk down a column, but the work-items to the right come next.
INLINE void foresee(global const float *pixel)
{
#if defined(__x86_64__) || defined(__aarch64__)
    __builtin_prefetch((const void *)(size_t)pixel, 0, 2);
#endif
}

// loadBand(), for a walk down a column.
INLINE Band walkTo(Image image, int plane, int x, int y)
{
    foresee(pixelAt(image, plane, x + 2 * BAND, min(max(y, image.top), image.bottom)));
    return loadBand(image, plane, x, y);
}
