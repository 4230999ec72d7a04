// Non-local means over a small window, which makes the guide that the regression fits to.
// A weight is the same from either end of an offset, so there are planes for only half of the offsets.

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

// Squared differences over their variances, which is 1 on average where only noise differs. Luma counts most.
kernel void distances(OUTPUT(out), INPUT(in), INPUT(variance))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(variance);
    const Rgb own = loadRgb(in, x, y);
    const Rgb ownVariance = loadRgb(variance, x, y);
    for (int index = 0; index < PREFILTER_OFFSETS; ++index) {
        const int2 other = (int2)(x, y) + offsets[index];
#define DISTANCE(plane, c)                                                                                             \
    square(loadClamped(in, plane, other.x, other.y) - own.c) /                                                         \
        (loadClamped(variance, plane, other.x, other.y) + ownVariance.c)
        store(out, index, x, y, weigh(rgb(DISTANCE(0, r), DISTANCE(1, g), DISTANCE(2, b)), 0.64f, 0.18f, 0.18f));
    }
}

kernel void similarities(OUTPUT(out), INPUT(distance))
{
    FOR_PIXELS(out);
    OPEN(distance);
    for (int index = 0; index < PREFILTER_OFFSETS; ++index) {
        const int2 offset = offsets[index];
        const floatv excess = greater(meanOfNine(distance, index, x, y) - 1.0f, 0.0f);
        store(out, index, x, y, fastExp(-excess - 0.06f * (offset.x * offset.x + offset.y * offset.y)));
    }
}

kernel void weighted_mean(OUTPUT(out), INPUT(in), INPUT(similarity))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(similarity);
    Rgb sum = loadRgb(in, x, y);
    floatv total = 1.0f;
    for (int index = 0; index < PREFILTER_OFFSETS; ++index) {
        const int2 ahead = (int2)(x, y) + offsets[index];
        const int2 behind = (int2)(x, y) - offsets[index];
        const floatv first = meanOfNine(similarity, index, x, y);
        const floatv second = meanOfNine(similarity, index, behind.x, behind.y);
#define PAIR(plane) (first * load(in, plane, ahead.x, ahead.y) + second * load(in, plane, behind.x, behind.y))
        sum = rgb(sum.r + PAIR(0), sum.g + PAIR(1), sum.b + PAIR(2));
        total += first + second;
    }
    storeRgb(out, x, y, scaleRgb(sum, 1.0f / total));
}
