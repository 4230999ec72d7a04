// The basis in which the regression denoiser works, and its pyramid.

#include "regression_model.cl"

// Repeating the last pixel would draw its noise out into a streak, which would pass for detail.
INLINE floatv loadMirrored(Image image, int plane, int x, int y)
{
    if (x >= image.left && x + LANES - 1 <= image.right && y >= image.top && y <= image.bottom)
        return load(image, plane, x, y);
    const intv column = x + LANE_INDEX;
    return loadEach(image, plane, min(max(column, 2 * image.left - 1 - column), 2 * image.right + 1 - column),
                    min(max(y, 2 * image.top - 1 - y), 2 * image.bottom + 1 - y));
}

// Luma and two chromas, then the passes, if there are any. The last of those is depth, whose ratios matter.
kernel void to_basis(OUTPUT(out), INPUT(in), INPUT(passes), Basis basis)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(passes);
    const Rgb colour = rgb(loadMirrored(in, 0, x, y), loadMirrored(in, 1, x, y), loadMirrored(in, 2, x, y));
    storeRgb(out, x, y, transform(basis.opponents, encodeRgb(basis.curve, transform(basis.primaries, colour))));
    for (int plane = 0; plane < passes.planes; ++plane) {
        const floatv value = loadMirrored(passes, plane, x, y);
        store(out, 3 + plane, x, y, plane + 1 < passes.planes ? value : fastLog2(fabs(value)));
    }
}

// `inverse` has the inverted matrices.
kernel void from_basis(OUTPUT(out), INPUT(noisy), INPUT(denoised), Basis inverse, float luma, float chroma)
{
    FOR_PIXELS(out);
    OPEN(noisy);
    OPEN(denoised);
    const Rgb from = loadRgb(noisy, x, y);
    const Rgb to = loadRgb(denoised, x, y);
    const Rgb mixed = rgb(lerp(from.r, to.r, luma), lerp(from.g, to.g, chroma), lerp(from.b, to.b, chroma));
    storeRgb(out, x, y, transform(inverse.primaries, decodeRgb(inverse.curve, transform(inverse.opponents, mixed))));
}

// The means of the 2 x 2 blocks that make the pixels at x, y of the next level.
INLINE floatv blockMean(Image image, int plane, int x, int y)
{
    const floatv first = load(image, plane, 2 * x, 2 * y) + load(image, plane, 2 * x, 2 * y + 1);
    const floatv second = load(image, plane, 2 * x + LANES, 2 * y) + load(image, plane, 2 * x + LANES, 2 * y + 1);
    return 0.25f * (evenLanes(first, second) + oddLanes(first, second));
}

kernel void halve(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    for (int plane = 0; plane < out.planes; ++plane)
        store(out, plane, x, y, blockMean(in, plane, x, y));
}

// What the coarser level took away and the finer one did not. It is held to what noise can explain, so that neither
// a blurred edge nor a highlight's noise spreads into the finer level.
kernel void blotches(OUTPUT(out), INPUT(coarse), INPUT(fine), Noise noise)
{
    FOR_PIXELS(out);
    OPEN(coarse);
    OPEN(fine);
    floatv variance[3];
    varianceAt(noise, loadRgb(coarse, x, y), variance);
    UNROLL
    for (int channel = 0; channel < 3; ++channel) {
        const floatv difference = load(coarse, channel, x, y) - blockMean(fine, channel, x, y);
        const floatv most = (channel == 0 ? 0.5f : 1.5f) * sqrt(variance[channel]);
        store(out, channel, x, y, within(difference, -most, most));
    }
}

// Adds a coarser level's correction. The filter is wider than interpolation needs, because each level is least
// reliable at its own finest detail: Facciolo, Pierazzo and Morel's conservative recomposition (2017).
kernel void recompose(OUTPUT(out), INPUT(fine), INPUT(correction))
{
    FOR_PIXELS(out);
    OPEN(fine);
    OPEN(correction);
    const float near = 5.0f / 16.0f, middle = 10.0f / 16.0f, far = 1.0f / 16.0f;
    const intv column = x + LANE_INDEX;
    const intv across = 2 * (column & 1) - 1;
    const int down = 2 * (y & 1) - 1;
    UNROLL
    for (int channel = 0; channel < 3; ++channel) {
#define TAP(side, row) loadEach(correction, channel, (column >> 1) + (side), (y >> 1) + (row))
#define ROW(row) (near * TAP(across, row) + middle * TAP(0, row) + far * TAP(-across, row))
        store(out, channel, x, y, load(fine, channel, x, y) + near * ROW(down) + middle * ROW(0) + far * ROW(-down));
    }
}

// Pulls a pixel down to the upper quartile of its 5 x 5 window if it is over twice the fourth brightest there, by more
// than noise explains. A thin bright line has more than three pixels in the window, and is spared.
kernel void pull_fireflies(OUTPUT(out), INPUT(in), Noise noise)
{
    FOR_PIXELS(out);
    OPEN(in);
    enum { Fourth = 3, Quartile = 6, Upper = 7 };
    floatv brightest[Upper];
    UNROLL
    for (int place = 0; place < Upper; ++place)
        brightest[place] = 0.0f;
    for (int index = 0; index < 25; ++index) {
        floatv luma = load(in, 0, x + index % 5 - 2, y + index / 5 - 2);
        UNROLL
        for (int place = 0; place < Upper; ++place) {
            const floatv displaced = lesser(luma, brightest[place]);
            brightest[place] = greater(luma, brightest[place]);
            luma = displaced;
        }
    }
    floatv variance[3];
    varianceAt(noise, rgb(brightest[Fourth], 0.0f, 0.0f), variance);
    const floatv ceiling = 2.0f * brightest[Fourth] + 3.0f * sqrt(variance[0]);
    const floatv own = greater(load(in, 0, x, y), ceiling);
    const floatv factor = 1.0f - smoothRamp(1.0f, 1.25f, own / ceiling) * (1.0f - brightest[Quartile] / own);
    for (int plane = 0; plane < out.planes; ++plane)
        store(out, plane, x, y, load(in, plane, x, y) * (plane < 3 ? factor : 1.0f));
}
