// Non-local means with all offsets in one kernel. A work-group takes a block of the picture through them, BATCH at a
// time, so its pixels stay in the cache. The squared differences are summed down the patch into local memory, and from
// there across it. PATCH is its radius. A work-item has ROWS rows of VECTORS vectors, and keeps their sums to itself.
//
// No sum ever has a term taken out again, so a pixel's result does not depend on where its block begins.

#include "kernels/shared/denoise.h"
#include "lib/colour.cl"

// On a processor a group is one work-item, because its compilers save and restore every variable at a barrier.
#if VECTORS == 1
#define ITEMS ((int)get_local_size(0))
#define ITEM ((int)get_local_id(0))
#define MEET() barrier(CLK_LOCAL_MEM_FENCE)
#define EACH_ROW UNROLL
#else
#define ITEMS 1
#define ITEM 0
#define MEET()
#define EACH_ROW NO_UNROLL
#endif

// The columns that a group sums down. The last few only complete the patches of the others.
#define SUMMED (ITEMS * VECTORS * LANES)
#define OWNED ((SUMMED - 2 * PATCH) / LANES * LANES)

typedef struct {
    floatv l, a, b, weight;
} Mean;

INLINE Lab labAt(global const float *pixel, Image image)
{
    const Lab lab = {loadFloats(pixel), loadFloats(pixel + image.planeStride),
                     loadFloats(pixel + 2 * image.planeStride)};
    return lab;
}

// Lab in such units that a patch's sum of squared differences is the exponent of its weight. The edges repeat.
kernel void scaled_lab(OUTPUT(out), INPUT(in), LabFactors scale)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Lab lab = toLab(rgb(loadClamped(in, 0, x, y), loadClamped(in, 1, x, y), loadClamped(in, 2, x, y)));
    storeRgb(out, x, y, rgb(lab.l * scale.lightness, lab.a * scale.chroma, lab.b * scale.chroma));
}

// Minus the sums of squared differences down the patch, for each row.
INLINE void sumDown(local float *sums, Image lab, int x, int y, int dx, int dy)
{
    floatv partial[2 * PATCH] = {0.0f}; // Of the last row, the last two rows, and so on.
    global const float *own = pixelAt(lab, 0, x, y - PATCH);
    global const float *other = pixelAt(lab, 0, x + dx, y + dy - PATCH);
    UNROLL
    for (int row = -2 * PATCH; row < ROWS; ++row, own += lab.stride, other += lab.stride) {
        const Lab first = labAt(own, lab);
        const Lab second = labAt(other, lab);
        const Lab apart = {first.l - second.l, first.a - second.a, first.b - second.b};
        const floatv error = apart.l * apart.l + apart.a * apart.a + apart.b * apart.b;
        if (row >= 0)
            *(local UnalignedFloats *)(sums + row * BATCH * SUMMED) = partial[2 * PATCH - 1] - error;
        UNROLL
        for (int index = 2 * PATCH - 1; index > 0; --index)
            partial[index] = partial[index - 1] - error;
        partial[0] = -error;
    }
}

INLINE floatv sumAcross(local const float *sums)
{
    floatv sum = *(local const UnalignedFloats *)sums;
    UNROLL
    for (int column = 1; column < 2 * PATCH; column += 2)
        sum += *(local const UnalignedFloats *)(sums + column) + *(local const UnalignedFloats *)(sums + column + 1);
    return sum;
}

// Adds `count` neighbouring pixels from (x, y) on, weighted by the sums of as many offsets.
INLINE Mean addTo(Mean mean, local const float *sums, Image lab, int x, int y, int count)
{
    global const float *other = pixelAt(lab, 0, x, y);
    for (int offset = 0; offset < count; ++offset) {
        const floatv weight = roughExp2(greater(sumAcross(sums + offset * SUMMED), -64.0f));
        const Lab colour = labAt(other + offset, lab);
        mean.l += weight * colour.l;
        mean.a += weight * colour.a;
        mean.b += weight * colour.b;
        mean.weight += weight;
    }
    return mean;
}

INLINE Rgb resultOf(Lab own, Mean mean, LabFactors scale, LabFactors share)
{
    const floatv unit = 1.0f / mean.weight;
    const Lab mixed = {lerp(own.l, mean.l * unit, share.lightness) * (1.0f / scale.lightness),
                       lerp(own.a, mean.a * unit, share.chroma) * (1.0f / scale.chroma),
                       lerp(own.b, mean.b * unit, share.chroma) * (1.0f / scale.chroma)};
    return fromLab(mixed);
}

// `lab` reaches PATCH + search beyond `out`, and ROWS - 1 further at the bottom.
kernel void nlmeans(OUTPUT(out), INPUT(lab), int search, LabFactors scale, LabFactors share, local float *groupSums)
{
    OPEN(out);
    OPEN(lab);
    const int first = ITEM * VECTORS * LANES;
    const int x = out.left + (int)get_group_id(0) * OWNED + first;
    const int y = out.top + (int)get_global_id(1) * ROWS;
    // How many of this work-item's columns are needed.
    const int owned = min(OWNED - first, out.right + 1 - x);
    const int summed = owned + 2 * PATCH;
    local float *sums = groupSums + first;

    Mean means[ROWS][VECTORS] = {{{0.0f}}};
    for (int dy = -search; dy <= search; ++dy) {
        for (int dx = -search; dx <= search; dx += BATCH) {
            const int count = min(BATCH, search + 1 - dx);
            for (int at = 0; at < VECTORS * LANES && at < summed; at += LANES)
                for (int offset = 0; offset < count; ++offset)
                    sumDown(sums + offset * SUMMED + at, lab, x + at - PATCH, y, dx + offset, dy);
            MEET();
            EACH_ROW
            for (int row = 0; row < ROWS; ++row)
                for (int at = 0; at < VECTORS * LANES && at < owned; at += LANES)
                    means[row][at / LANES] = addTo(means[row][at / LANES], sums + row * BATCH * SUMMED + at, lab,
                                                   x + at + dx, y + row + dy, count);
            MEET();
        }
    }

    EACH_ROW
    for (int row = 0; row < ROWS; ++row)
        for (int at = 0; at < VECTORS * LANES && at < owned && y + row <= out.bottom; at += LANES)
            storeRgb(out, x + at, y + row,
                     resultOf(labAt(pixelAt(lab, 0, x + at, y + row), lab), means[row][at / LANES], scale, share));
}
