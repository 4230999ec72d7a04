// Convolution with 2 radius + 1 taps. The table has DIRECT_ROWS - 1 zeros at each end of them. A work-item computes
// DIRECT_ROWS rows of a band: going down they share what they read, and going across they share the taps.

#include "blur/band.cl"

INLINE void storeRows(Image out, int plane, int x, int y, const Band *rows)
{
    UNROLL
    for (int row = 0; row < DIRECT_ROWS; ++row)
        if (y + row <= out.bottom) {
            foresee(pixelAt(out, plane, x + 4 * BAND, y + row));
            storeBand(out, plane, x, y + row, rows[row]);
        }
}

kernel void convolve_down(OUTPUT(out), INPUT(in), global const float *taps, int radius)
{
    OPEN(out);
    OPEN(in);
    FOR_BANDS(out.left, out.right, out.planes);
    const int y = out.top + at.segment * DIRECT_ROWS;
    Band sums[DIRECT_ROWS] = {0.0f};
    for (int tap = 0; tap < 2 * radius + DIRECT_ROWS; ++tap) {
        const Band value = walkTo(in, at.plane, at.x, y - radius + tap);
        UNROLL
        for (int row = 0; row < DIRECT_ROWS; ++row)
            sums[row] += taps[tap + DIRECT_ROWS - 1 - row] * value;
    }
    storeRows(out, at.plane, at.x, y, sums);
}

INLINE Band loadBandClamped(Image image, int plane, int x, int y)
{
#if LANES == BAND
    return loadClamped(image, plane, x, y);
#else
    return (Band)(loadClamped(image, plane, x, y), loadClamped(image, plane, x + LANES, y));
#endif
}

kernel void convolve_across(OUTPUT(out), INPUT(in), global const float *taps, int radius)
{
    OPEN(out);
    OPEN(in);
    FOR_BANDS(out.left, out.right, out.planes);
    const int y = out.top + at.segment * DIRECT_ROWS;
    Band sums[DIRECT_ROWS] = {0.0f};
#define SUM_WITH(LOAD)                                                                                                 \
    for (int tap = 0; tap <= 2 * radius; ++tap) {                                                                      \
        UNROLL                                                                                                         \
        for (int row = 0; row < DIRECT_ROWS; ++row)                                                                    \
            sums[row] += taps[tap + DIRECT_ROWS - 1] * LOAD(in, at.plane, at.x - radius + tap, y + row);               \
    }
    UNROLL
    for (int row = 0; row < DIRECT_ROWS; ++row)
        foresee(pixelAt(in, at.plane, at.x + 4 * BAND, y + row));
    if (at.x - radius >= in.left && at.x + BAND - 1 + radius <= in.right) {
        SUM_WITH(loadBand)
    } else {
        SUM_WITH(loadBandClamped)
    }
    storeRows(out, at.plane, at.x, y, sums);
}
