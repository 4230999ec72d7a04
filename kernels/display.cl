#include "lib/colour.cl"

INLINE floatv sigmoid(floatv relative, float contrast, float top, float slope, float offset)
{
    const floatv t = lesser(fastPow(relative, contrast), top);
    return t / (t * slope + offset);
}

// Curving each channel gives colours their saturation, and takes bright ones to white, but it also turns their hue.
// So the middle channel is then put back in its old proportion between the other two.
kernel void display(OUTPUT(out), INPUT(in), float perGrey, float contrast, float top, float slope, float offset,
                    float keptColour, float keptHue)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb scene = scaleRgb(nonNegative(loadRgb(in, x, y)), perGrey);
    const Rgb curved =
        rgb(sigmoid(scene.r, contrast, top, slope, offset), sigmoid(scene.g, contrast, top, slope, offset),
            sigmoid(scene.b, contrast, top, slope, offset));

    const floatv low = smallest(scene), high = greater(largest(scene), 1e-20f);
    const floatv peak = largest(curved), weakest = smallest(curved);
    // The shoulder pales a colour long before it is white. Holding the weakest channel back undoes some of that.
    const floatv paling = greater(weakest - peak * low / high, 0.0f);
    const floatv base = weakest - keptColour * paling * (1.0f - square(weakest));
    const floatv stretch = (peak - base) / greater(high - low, 1e-20f);
    const Rgb sameHue =
        rgb(base + (scene.r - low) * stretch, base + (scene.g - low) * stretch, base + (scene.b - low) * stretch);
    const floatv deepen = (peak - base) / greater(peak - weakest, 1e-20f);
    storeRgb(out, x, y, lerpRgb(lerpRgb(grey(peak), curved, lesser(deepen, 16.0f)), sameHue, keptHue));
}
