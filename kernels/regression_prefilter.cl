// Non-local means over a small window, which makes the guide that the regression fits to.
// A weight is the same from either end of an offset, so there are planes for only half of the offsets.
// Each mean of 3 x 3 is summed down by the kernel that writes it, and across by the one that reads it.

#include "regression_model.cl"

constant int2 offsets[PREFILTER_OFFSETS] = {{1, 0}, {2, 0}, {3, 0}, {-3, 1}, {-2, 1}, {-1, 1},
                                            {0, 1}, {1, 1}, {2, 1}, {3, 1},  {-2, 2}, {-1, 2},
                                            {0, 2}, {1, 2}, {2, 2}, {-1, 3}, {0, 3},  {1, 3}};

kernel void variances(OUTPUT(out), INPUT(in), Noise noise)
{
    FOR_PIXELS(out);
    OPEN(in);
    floatv variance[3];
    varianceAt(noise, rgb(meanOfNine(in, 0, x, y), meanOfNine(in, 1, x, y), meanOfNine(in, 2, x, y)), variance);
    storeRgb(out, x, y, rgb(variance[0], variance[1], variance[2]));
}

// Opens the image, and declares this work-item's plane `index` in it, and the x and the first y of its rows.
#define FOR_WALKS(name)                                                                                                \
    OPEN(name);                                                                                                        \
    const int x = name.left + (int)get_global_id(0) * LANES;                                                           \
    const int index = (int)get_global_id(1) % PREFILTER_OFFSETS;                                                       \
    const int top = name.top + (int)get_global_id(1) / PREFILTER_OFFSETS * PREFILTER_ROWS;                             \
    if (x > name.right || top > name.bottom)                                                                           \
    return

// Stores the sum of VALUE(y) and its neighbours above and below, for each of the work-item's rows.
#define STORE_SUMS(out, plane, VALUE)                                                                                  \
    floatv own = VALUE(top), upper = VALUE(top - 1) + own;                                                             \
    for (int y = top; y <= min(top + PREFILTER_ROWS - 1, out.bottom); ++y) {                                           \
        const floatv next = VALUE(y + 1);                                                                              \
        store(out, plane, x, y, upper + next);                                                                         \
        upper = own + next;                                                                                            \
        own = next;                                                                                                    \
    }

INLINE floatv sumAcross(Image image, int plane, int x, int y)
{
    global const float *middle = pixelAt(image, plane, x, y);
    return loadFloats(middle - 1) + loadFloats(middle) + loadFloats(middle + 1);
}

// Squared differences over their variances, which is 1 on average where only noise differs. Luma counts most.
INLINE floatv distanceAt(Image in, Image variance, int x, int y, int2 offset)
{
    // No result depends on a pair that reaches beyond the variances, so any pixel will do for that.
    const int otherX = x + offset.x, otherY = min(y + offset.y, variance.bottom);
#define DISTANCE(plane)                                                                                                \
    square(load(in, plane, otherX, otherY) - load(in, plane, x, y)) /                                                  \
        (load(variance, plane, otherX, otherY) + load(variance, plane, x, y))
    return weigh(rgb(DISTANCE(0), DISTANCE(1), DISTANCE(2)), 0.64f, 0.18f, 0.18f);
}

kernel void distances(OUTPUT(out), INPUT(in), INPUT(variance))
{
    FOR_WALKS(out);
    OPEN(in);
    OPEN(variance);
    const int2 offset = offsets[index];
#define DISTANCE_AT(y) distanceAt(in, variance, x, y, offset)
    STORE_SUMS(out, index, DISTANCE_AT)
}

kernel void similarities(OUTPUT(out), INPUT(distance))
{
    FOR_WALKS(out);
    OPEN(distance);
    const int2 offset = offsets[index];
    const float most = -0.06f * M_LOG2E_F * (offset.x * offset.x + offset.y * offset.y);
#define SIMILARITY(y)                                                                                                  \
    roughExp2(within(most + M_LOG2E_F - M_LOG2E_F / 9 * sumAcross(distance, index, x, y), -100.0f, most))
    STORE_SUMS(out, index, SIMILARITY)
}

kernel void weighted_mean(OUTPUT(out), INPUT(in), INPUT(similarity))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(similarity);
    // The weights are sums of nine.
    Rgb sum = scaleRgb(loadRgb(in, x, y), 9.0f);
    floatv total = 9.0f;
    for (int index = 0; index < PREFILTER_OFFSETS; ++index) {
        const int2 ahead = (int2)(x, y) + offsets[index];
        const int2 behind = (int2)(x, y) - offsets[index];
        const floatv first = sumAcross(similarity, index, x, y);
        const floatv second = sumAcross(similarity, index, behind.x, behind.y);
#define PAIR(plane) (first * load(in, plane, ahead.x, ahead.y) + second * load(in, plane, behind.x, behind.y))
        sum = rgb(sum.r + PAIR(0), sum.g + PAIR(1), sum.b + PAIR(2));
        total += first + second;
    }
    storeRgb(out, x, y, scaleRgb(sum, 1.0f / total));
}
