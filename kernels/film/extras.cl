// What is off by default, so that the first use of film does not wait for it to be built.

#include "film/enlarger.cl"
#include "film/noise.cl"

// e^t - t - 1, by its series where that would cancel.
INLINE floatv rise(floatv t)
{
    return t < 0.1f ? t * t * (0.5f + t * (1.0f / 6.0f + t * (1.0f / 24.0f))) : fastExp(t) - t - 1.0f;
}

// Adds light from `start` on: `added` at `brightest`, and beyond that along the tangent.
kernel void film_boost(OUTPUT(out), INPUT(in), float start, float brightest, float steepness, float added)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv end = (brightest - start) * steepness;
    const floatv top = rise(end);
    for (int plane = 0; plane < 3; ++plane) {
        const floatv exposure = load(in, plane, x, y);
        const floatv t = greater(exposure - start, 0.0f) * steepness;
        const floatv share = t < end ? rise(t) / top : 1.0f + (t - end) * ((top + end) / top);
        store(out, plane, x, y, lesser(exposure + added * share, 1e20f));
    }
}

// The paper's exposure, for when a diffusion filter comes before the rest.
kernel void film_enlarge(OUTPUT(out), INPUT(in), global const float4 *cube, TableAxes axes, PrintTiming timing)
{
    FOR_PIXELS(out);
    OPEN(in);
    storeRgb(out, x, y, enlarge(loadRgb(in, x, y), cube, axes, timing));
}

// Log-normal, by the mean and deviation of its natural logarithm.
kernel void film_glare(OUTPUT(out), float mean, float deviation, int seed)
{
    FOR_PIXELS(out);
    const int drawAfterGrain = 9;
    store(out, 0, x, y, fastExp(mean + deviation * bellNoise(pixelKey(x, y, seed), drawAfterGrain)));
}

kernel void film_acutance(OUTPUT(out), INPUT(density), INPUT(blurred), PerChannel floor, float amount)
{
    FOR_PIXELS(out);
    OPEN(density);
    OPEN(blurred);
    for (int plane = 0; plane < 3; ++plane) {
        const float least = plane == 0 ? floor.r : plane == 1 ? floor.g : floor.b;
        const floatv own = greater(load(density, plane, x, y) + least, 0.0f);
        const floatv ratio = own / greater(load(blurred, plane, x, y) + least, 1e-4f);
        store(out, plane, x, y, own * fastPow(within(ratio, 0.25f, 4.0f), amount) - least);
    }
}
