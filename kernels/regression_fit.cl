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

// The features other than position: the guide's three planes, then the passes. Among the terms they come after 1 and
// the two of position.
enum { Planes = FEATURES - 2, FirstPlane = 3 };

// The pixel to denoise.
typedef struct {
    Image guide, noisy;
    int x, y;
    floatv scale[Planes];
    floatv offset[Planes]; // Makes its own scaled features 0.
} Centre;

INLINE floatv loadNear(const Centre *centre, Image image, int plane, int dx, int dy)
{
    return loadFloats(pixelAt(image, plane, centre->x, centre->y) + (dy * image.stride + dx));
}

INLINE floatv loadFeature(const Centre *centre, int index, int dx, int dy)
{
    return loadNear(centre, index < 3 ? centre->guide : centre->noisy, index, dx, dy);
}

// Features are scaled so that a difference of 1 begins to matter: for luma, that is one deviation of the noise.
INLINE void describe(Centre *centre, Noise noise)
{
    floatv variance[3];
    varianceAt(noise, loadRgb(centre->guide, centre->x, centre->y), variance);
    FOR_EACH (channel, 0, 3)
        centre->scale[channel] = GUIDE_SCALE * (channel == 0 ? 1.0f : CHROMA_SCALE) / sqrt(variance[channel]);
    FOR_EACH (pass, 0, PASSES)
        centre->scale[3 + pass] = pass < 3 ? ALBEDO_SCALE : pass < 6 ? NORMAL_SCALE : DEPTH_SCALE;
    FOR_EACH (index, 0, Planes)
        centre->offset[index] = -loadFeature(centre, index, 0, 0) * centre->scale[index];
}

// A tap's features less the centre's. With a limit, the sums keep their precision beside a strong edge.
INLINE void differencesAt(const Centre *centre, int dx, int dy, bool isLimited, floatv differences[Planes])
{
    UNROLL
    for (int index = 0; index < Planes; ++index) {
        const floatv difference = loadFeature(centre, index, dx, dy) * centre->scale[index] + centre->offset[index];
        differences[index] = isLimited ? within(difference, -32.0f, 32.0f) : difference;
    }
}

typedef struct {
    floatv weight, differences[Planes];
} Tap;

// The weight is that of non-local means: how alike the guide's patches are. A patch is a pixel's colour and the luma of
// the four beside it, and is wider than it looks, since each pixel of the guide was made by comparing patches.
INLINE Tap tapAt(const Centre *centre, int dx, int dy, float falloff, float pedestal)
{
    Tap tap;
    // Beyond the limit, a tap of a photograph has no weight anyway.
    differencesAt(centre, dx, dy, PASSES > 0, tap.differences);
    const floatv *apart = tap.differences;
#define BESIDE(i, j) loadFloats(other + j * stride + i) - loadFloats(own + j * stride + i)
    global const float *own = pixelAt(centre->guide, 0, centre->x, centre->y);
    global const float *other = own + (dy * centre->guide.stride + dx);
    const int stride = centre->guide.stride;
    const floatv left = BESIDE(-1, 0), right = BESIDE(1, 0), above = BESIDE(0, -1), below = BESIDE(0, 1);
    floatv exponent = falloff - 0.1f * apart[0] * apart[0] - 2.5f * (apart[1] * apart[1] + apart[2] * apart[2]) -
                      0.002f * square(centre->scale[0]) * (left * left + right * right + above * above + below * below);
#if PASSES
    UNROLL
    for (int pass = 0; pass < PASSES; ++pass)
        exponent -= 0.01f * square(apart[3 + pass]);
    // A render's noise may grow as fast as its light, so that by noise alone even black is close to a highlight.
    const floatv here = greater(loadFloats(own), 0.0f) + pedestal, there = greater(loadFloats(other), 0.0f) + pedestal;
    exponent -= 0.1f * square(here - there) / (here * there);
#endif
    tap.weight = exponent > -100.0f ? roughExp2(exponent) : 0.0f;
    return tap;
}

// Adds a value at a tap and one at the opposite tap to its sums with 1 and with each term of position.
INLINE void addPair(floatv *plain, floatv *across, floatv *down, WindowTap at, floatv ahead, floatv behind)
{
    *plain += ahead + behind;
    *across += at.across * (ahead - behind);
    *down += at.down * (ahead - behind);
}

INLINE void addToGramian(floatv gramian[Terms][Terms], WindowTap at, const Tap *ahead, const Tap *behind)
{
    addPair(&gramian[0][0], &gramian[1][0], &gramian[2][0], at, ahead->weight, behind->weight);
    const floatv both = ahead->weight + behind->weight, across = at.across * both;
    gramian[1][1] += at.across * across;
    gramian[2][1] += at.down * across;
    gramian[2][2] += at.down * (at.down * both);
    UNROLL
    for (int i = 0; i < Planes; ++i) {
        const floatv first = ahead->weight * ahead->differences[i], second = behind->weight * behind->differences[i];
        floatv *row = gramian[FirstPlane + i];
        addPair(&row[0], &row[1], &row[2], at, first, second);
        UNROLL
        for (int j = 0; j <= i; ++j)
            row[FirstPlane + j] = row[FirstPlane + j] + first * ahead->differences[j] + second * behind->differences[j];
    }
}

INLINE void addToMoments(floatv moments[Terms][3], const Centre *centre, WindowTap at, const Tap *ahead,
                         const Tap *behind)
{
    UNROLL
    for (int channel = 0; channel < 3; ++channel) {
        const floatv first = ahead->weight * loadNear(centre, centre->noisy, channel, at.x, at.y);
        const floatv second = behind->weight * loadNear(centre, centre->noisy, channel, -at.x, -at.y);
        addPair(&moments[0][channel], &moments[1][channel], &moments[2][channel], at, first, second);
        UNROLL
        for (int i = 0; i < Planes; ++i) {
            floatv *sum = &moments[FirstPlane + i][channel];
            *sum = *sum + first * ahead->differences[i] + second * behind->differences[i];
        }
    }
}

// The weighted sums of the terms' products with each other, and with the colours. Opposite taps go together, as they
// share the products with position. A processor has the registers for only one of the three loops at a time.
INLINE void sumWindow(const Centre *centre, global const WindowTap *taps, int count, float pedestal,
                      floatv gramian[Terms][Terms], floatv moments[Terms][3])
{
    enum { Batch = LANES == 1 ? 1 : 16 };
    FOR_EACH (i, 0, Terms) {
        FOR_EACH (j, 0, i + 1)
            gramian[i][j] = i == 0 ? 1.0f : 0.0f;
        FOR_EACH (channel, 0, 3)
            moments[i][channel] = i == 0 ? loadNear(centre, centre->noisy, channel, 0, 0) : 0.0f;
    }
    for (; count > 0; count -= Batch, taps += Batch) {
        const int pairs = Batch == 1 ? 1 : min(count, (int)Batch);
        Tap ahead[Batch], behind[Batch];
        NO_UNROLL
        for (int index = 0; index < pairs; ++index) {
            const WindowTap at = taps[index];
            ahead[index] = tapAt(centre, at.x, at.y, at.falloff, pedestal);
            behind[index] = tapAt(centre, -at.x, -at.y, at.falloff, pedestal);
        }
        NO_UNROLL
        for (int index = 0; index < pairs; ++index)
            addToGramian(gramian, taps[index], &ahead[index], &behind[index]);
        NO_UNROLL
        for (int index = 0; index < pairs; ++index)
            addToMoments(moments, centre, taps[index], &ahead[index], &behind[index]);
    }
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
    float spread = 0.0f; // Of either term of position. The window is round, so those two are not correlated.
    for (int index = 0; index < count; ++index) {
        const WindowTap at = taps[index];
        floatv ahead[Planes], behind[Planes];
        differencesAt(centre, at.x, at.y, true, ahead);
        differencesAt(centre, -at.x, -at.y, true, behind);
        spread += 2.0f * at.across * at.across;
        UNROLL
        for (int i = 0; i < Planes; ++i) {
            floatv *row = covariance[2 + i];
            addPair(&mean[2 + i], &row[0], &row[1], at, ahead[i], behind[i]);
            UNROLL
            for (int j = 0; j <= i; ++j)
                row[2 + j] = row[2 + j] + ahead[i] * ahead[j] + behind[i] * behind[j];
        }
    }
    covariance[0][0] = covariance[1][1] = spread;
    const float share = 1.0f / (2 * count + 1);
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

// Each tap stands for its opposite too. The first `inner` lie within half of the window's radius, and give its
// principal components.
kernel void fit(OUTPUT(out), INPUT(noisy), INPUT(guide), global const WindowTap *restrict taps, int count, int inner,
                Noise noise, float threshold)
{
    FOR_PIXELS(out);
    OPEN(noisy);
    OPEN(guide);
    Centre centre = {guide, noisy, x, y};
    describe(&centre, noise);

    floatv gramian[Terms][Terms], moments[Terms][3];
    sumWindow(&centre, taps, count, noise.pedestal, gramian, moments);

    floatv transform[FEATURES][FEATURES], projected[Terms][Terms], solution[Terms];
    findTransform(&centre, taps, inner, threshold, transform);
    project(gramian, transform, projected);
    // The ridge keeps the fit from following what noise is left in the guide, and the matrix positive definite.
    FOR_EACH (i, 1, Terms)
        projected[i][i] += RIDGE * projected[0][0];
    solveForFirst(projected, solution);

    floatv intercept[3];
    FOR_EACH (channel, 0, 3)
        intercept[channel] = solution[0] * moments[0][channel];
    FOR_EACH (j, 1, Terms) {
        floatv share = 0.0f;
        FOR_EACH (i, 1, Terms)
            share += solution[i] * transform[i - 1][j - 1];
        FOR_EACH (channel, 0, 3)
            intercept[channel] += share * moments[j][channel];
    }
    storeRgb(out, x, y, rgb(intercept[0], intercept[1], intercept[2]));
}
