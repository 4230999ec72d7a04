// For each pixel, a weighted least-squares fit of the noisy colours around it to their features.
// Built with PASSES at 0 for a photograph and 7 for a render.

#define FEATURES (5 + PASSES)

#include "regression_algebra.cl"
#include "regression_model.cl"

// The guide counts for less beside passes, which have no noise, and its chroma, much of which is noise, for little.
// The passes' scales are for a unit of albedo, a unit of the normal and a doubling of depth.
#define GUIDE_SCALE (PASSES ? 0.4f : 1.0f)
#define CHROMA_SCALE 0.15f
#define ALBEDO_SCALE 16.0f
#define NORMAL_SCALE 10.0f
#define DEPTH_SCALE 20.0f
#define RIDGE 0.2f

// The pixel to denoise. Its features other than position are the guide's three planes, then the passes.
typedef struct {
    Image guide, noisy;
    int x, y;
    floatv feature[FEATURES - 2];
    floatv scale[FEATURES - 2];
} Centre;

INLINE floatv loadFeature(const Centre *centre, int index, int x, int y)
{
    return index < 3 ? load(centre->guide, index, x, y) : load(centre->noisy, index, x, y);
}

// Features are scaled so that a difference of 1 begins to matter: for luma, that is one deviation of the noise.
INLINE void describe(Centre *centre, Noise noise)
{
    FOR_EACH (index, 0, FEATURES - 2)
        centre->feature[index] = loadFeature(centre, index, centre->x, centre->y);
    floatv variance[3];
    varianceAt(noise, loadRgb(centre->guide, centre->x, centre->y), variance);
    FOR_EACH (channel, 0, 3)
        centre->scale[channel] = GUIDE_SCALE * (channel == 0 ? 1.0f : CHROMA_SCALE) / sqrt(variance[channel]);
    FOR_EACH (pass, 0, PASSES)
        centre->scale[3 + pass] = pass < 3 ? ALBEDO_SCALE : pass < 6 ? NORMAL_SCALE : DEPTH_SCALE;
}

// 1, then the tap's features less the centre's. Beyond the limit a tap has no weight, and the sums keep their
// precision.
INLINE void termsAt(const Centre *centre, WindowTap tap, floatv terms[Terms])
{
    terms[0] = 1.0f;
    terms[1] = tap.across;
    terms[2] = tap.down;
    UNROLL
    for (int index = 0; index < FEATURES - 2; ++index) {
        const floatv other = loadFeature(centre, index, centre->x + (int)tap.x, centre->y + (int)tap.y);
        terms[3 + index] = within((other - centre->feature[index]) * centre->scale[index], -32.0f, 32.0f);
    }
}

// The non-local means weight: how alike the guide's patches are. A patch is a pixel's colour and the luma of the four
// beside it, and is wider than it looks, since each pixel of the guide was made by comparing patches.
INLINE floatv weightOf(const Centre *centre, WindowTap tap, const floatv terms[Terms], float pedestal)
{
    const int x = centre->x, y = centre->y, dx = (int)tap.x, dy = (int)tap.y;
#define BESIDE(i, j) square(load(centre->guide, 0, x + dx + i, y + dy + j) - load(centre->guide, 0, x + i, y + j))
    const floatv beside = (BESIDE(-1, 0) + BESIDE(1, 0) + BESIDE(0, -1) + BESIDE(0, 1)) * square(centre->scale[0]);
    floatv distance = 0.1f * square(terms[3]) + 2.5f * (square(terms[4]) + square(terms[5])) + 0.002f * beside;
#if PASSES
    UNROLL
    for (int pass = 0; pass < PASSES; ++pass)
        distance += 0.01f * square(terms[6 + pass]);
    // A render's noise may grow as fast as its light, so that by noise alone even black is close to a highlight.
    const floatv own = greater(centre->feature[0], 0.0f) + pedestal;
    const floatv other = greater(load(centre->guide, 0, x + dx, y + dy), 0.0f) + pedestal;
    distance += 0.1f * square(own - other) / (own * other);
#endif
    return fastExp2(tap.falloff - distance);
}

// The principal components of the features in the window, as rows. Those that vary by less than `threshold` are
// dropped, which lowers the rank. They fade out, so that a rounding error cannot make a visible difference.
INLINE void findTransform(const Centre *centre, global const WindowTap *taps, int count, float threshold,
                          floatv transform[FEATURES][FEATURES])
{
    floatv mean[FEATURES], covariance[FEATURES][FEATURES];
    FOR_EACH (i, 0, FEATURES) {
        mean[i] = 0.0f;
        FOR_EACH (j, 0, i + 1)
            covariance[i][j] = 0.0f;
    }
    for (int index = 0; index < count; ++index) {
        floatv terms[Terms];
        termsAt(centre, taps[index], terms);
        UNROLL
        for (int i = 0; i < FEATURES; ++i) {
            mean[i] += terms[1 + i];
            UNROLL
            for (int j = 0; j <= i; ++j)
                covariance[i][j] += terms[1 + i] * terms[1 + j];
        }
    }
    const float share = 1.0f / count;
    FOR_EACH (i, 0, FEATURES)
        FOR_EACH (j, 0, i + 1)
            covariance[i][j] = (covariance[i][j] - mean[i] * mean[j] * share) * share;
    diagonalise(covariance, transform);
    FOR_EACH (i, 0, FEATURES) {
        const floatv kept = smoothRamp(0.5f * threshold, 1.5f * threshold, sqrt(greater(covariance[i][i], 0.0f)));
        FOR_EACH (j, 0, FEATURES)
            transform[i][j] *= kept;
    }
}

// The Gramian of the transformed features. Transforming the sums costs far less than transforming every tap.
INLINE void project(floatv gramian[Terms][Terms], floatv transform[FEATURES][FEATURES], floatv projected[Terms][Terms])
{
    projected[0][0] = gramian[0][0];
    FOR_EACH (i, 1, Terms) {
        floatv row[Terms];
        FOR_EACH (j, 0, Terms) {
            row[j] = 0.0f;
            FOR_EACH (k, 1, Terms)
                row[j] += transform[i - 1][k - 1] * SYMMETRIC(gramian, k, j);
        }
        projected[i][0] = row[0];
        FOR_EACH (j, 1, i + 1) {
            projected[i][j] = 0.0f;
            FOR_EACH (k, 1, Terms)
                projected[i][j] += row[k] * transform[j - 1][k - 1];
        }
    }
}

// The first `inner` of the taps lie within half of the window's radius, and give its principal components.
kernel void fit(OUTPUT(out), INPUT(noisy), INPUT(guide), global const WindowTap *restrict taps, int count, int inner,
                Noise noise, float threshold)
{
    FOR_PIXELS(out);
    OPEN(noisy);
    OPEN(guide);
    Centre centre = {guide, noisy, x, y};
    describe(&centre, noise);

    floatv gramian[Terms][Terms], moments[Terms][3];
    FOR_EACH (i, 0, Terms) {
        FOR_EACH (j, 0, i + 1)
            gramian[i][j] = 0.0f;
        FOR_EACH (channel, 0, 3)
            moments[i][channel] = 0.0f;
    }
    for (int index = 0; index < count; ++index) {
        const WindowTap tap = taps[index];
        floatv terms[Terms], colour[3];
        termsAt(&centre, tap, terms);
        const floatv weight = weightOf(&centre, tap, terms, noise.pedestal);
        UNROLL
        for (int channel = 0; channel < 3; ++channel)
            colour[channel] = load(noisy, channel, x + (int)tap.x, y + (int)tap.y) - centre.feature[channel];
        UNROLL
        for (int i = 0; i < Terms; ++i) {
            const floatv weighted = weight * terms[i];
            UNROLL
            for (int j = 0; j <= i; ++j)
                gramian[i][j] += weighted * terms[j];
            UNROLL
            for (int channel = 0; channel < 3; ++channel)
                moments[i][channel] += weighted * colour[channel];
        }
    }

    floatv transform[FEATURES][FEATURES], projected[Terms][Terms], solution[Terms];
    findTransform(&centre, taps, inner, threshold, transform);
    project(gramian, transform, projected);
    // The ridge keeps the fit from following what noise is left in the guide, and the matrix positive definite.
    FOR_EACH (i, 1, Terms)
        projected[i][i] += RIDGE * projected[0][0];
    solveForFirst(projected, solution);

    floatv intercept[3];
    FOR_EACH (channel, 0, 3)
        intercept[channel] = centre.feature[channel] + solution[0] * moments[0][channel];
    FOR_EACH (j, 1, Terms) {
        floatv share = 0.0f;
        FOR_EACH (i, 1, Terms)
            share += solution[i] * transform[i - 1][j - 1];
        FOR_EACH (channel, 0, 3)
            intercept[channel] += share * moments[j][channel];
    }
    storeRgb(out, x, y, rgb(intercept[0], intercept[1], intercept[2]));
}
