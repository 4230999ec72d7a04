// He, Sun and Tang, "Guided image filtering" (2010): in each window, target = slope * guide + offset.

#include "lib/image.cl"
#include "lib/maths.cl"

kernel void moments(OUTPUT(out), INPUT(guide), INPUT(target))
{
    FOR_PIXELS(out);
    OPEN(guide);
    OPEN(target);
    const floatv own = load(guide, 0, x, y), wanted = load(target, 0, x, y);
    store(out, 0, x, y, own);
    store(out, 1, x, y, wanted);
    store(out, 2, x, y, own * own);
    store(out, 3, x, y, own * wanted);
}

kernel void fit_lines(OUTPUT(out), INPUT(means), float edgeVariance)
{
    FOR_PIXELS(out);
    OPEN(means);
    const floatv guide = load(means, 0, x, y), target = load(means, 1, x, y);
    const floatv variance = greater(load(means, 2, x, y) - guide * guide, 0.0f);
    // The paper divides by variance + edgeVariance. This is as soft at edgeVariance, and follows a strong edge closer.
    const floatv slope =
        (load(means, 3, x, y) - guide * target) * variance / (square(variance) + edgeVariance * edgeVariance);
    store(out, 0, x, y, slope);
    store(out, 1, x, y, target - slope * guide);
}
