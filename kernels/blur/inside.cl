// Around a blur that is to take light only from inside a mask. Between the two kernels, the planes are the weighted
// colour, its weight, and for a picture with alpha the mask's weight alone.

#include "lib/colour.cl"

// So that there is always something to divide by.
#define LEAST_WEIGHT 2e-4f

kernel void weigh_by_mask(OUTPUT(out), INPUT(in), INPUT(alpha), INPUT(mask))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(alpha);
    OPEN(mask);
    // A pixel on the mask's edge has some of the subject's light, so it counts for less than its coverage.
    floatv weight = square(load(mask, 0, x, y)) + LEAST_WEIGHT;
    if (alpha.data) {
        store(out, 4, x, y, weight);
        weight *= load(alpha, 0, x, y);
    }
    storeRgb(out, x, y, scaleRgb(loadRgb(in, x, y), weight));
    store(out, 3, x, y, weight);
}

kernel void normalise(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv weight = load(in, 3, x, y);
    floatv whole = greater(weight, 0.5f * LEAST_WEIGHT), least = whole;
    if (in.planes > 4) {
        whole = greater(load(in, 4, x, y), 0.5f * LEAST_WEIGHT);
        least = HIDDEN_ALPHA * whole;
        store(out, 3, x, y, within(weight / whole, 0.0f, 1.0f));
    }
    storeRgb(out, x, y, scaleRgb(loadRgb(in, x, y), 1.0f / greater(weight, least)));
}
