#include "kernels/shared/display.h"
#include "lib/headroom.cl"
#include "lib/vivid.cl"

// `shifts` may be null.
INLINE floatv sigmoid(floatv relative, Sigmoid curve, global const float *shifts)
{
    floatv stops = fastLog2(relative);
    if (shifts) {
        const floatv place =
            within((stops - (float)LOWEST_SHIFT_STOP) * (float)SHIFTS_PER_STOP, 0.0f, SHIFT_COUNT - 1.0f);
        const intv entry = withinInt(toInt(place), 0, SHIFT_COUNT - 2);
        stops += lerp(gather(shifts, entry), gather(shifts + 1, entry), place - toFloat(entry));
    }
    // Not inside the condition, where PoCL 6 aborts on it.
    const floatv power = lesser(fastExp2(curve.contrast * stops), curve.top);
    const floatv t = relative > 0.0f ? power : 0.0f;
    return t / (t * curve.slope + curve.offset);
}

// Curving each channel gives colours their saturation, and takes bright ones to white, but it also turns their hue.
// So the middle channel is then put back in its old proportion between the other two.
kernel void display(OUTPUT(out), INPUT(in), float perGrey, Sigmoid curve, global const float *restrict shifts,
                    float keptColour, float keptHue)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb light = nonNegative(loadRgb(in, x, y));
    const floatv vivid = vividness(light);
    const bool isAnyVivid = anyLane(vivid > 0.0f);
    const Rgb scene = scaleRgb(isAnyVivid ? withGlare(light, vivid) : light, perGrey);
    const Rgb curved =
        rgb(sigmoid(scene.r, curve, shifts), sigmoid(scene.g, curve, shifts), sigmoid(scene.b, curve, shifts));

    const floatv low = smallest(scene), high = greater(largest(scene), 1e-20f);
    const floatv peak = largest(curved), weakest = smallest(curved);
    // The shoulder pales a colour long before it is white. Holding the weakest channel back undoes some of that.
    const floatv paling = greater(weakest - peak * low / high, 0.0f);
    const floatv base = weakest - keptColour * paling * (1.0f - square(weakest));
    const floatv stretch = (peak - base) / greater(high - low, 1e-20f);
    const Rgb sameHue =
        rgb(base + (scene.r - low) * stretch, base + (scene.g - low) * stretch, base + (scene.b - low) * stretch);
    const floatv deepen = (peak - base) / greater(peak - weakest, 1e-20f);
    const Rgb shown = lerpRgb(lerpRgb(grey(peak), curved, lesser(deepen, 16.0f)), sameHue, keptHue);
    storeRgb(out, x, y, isAnyVivid ? withShoulder(shown, vivid * purity(light)) : shown);
}

// Gives each channel of `shown` back what the shoulder took from it, and so a highlight its colour.
kernel void display_hdr(OUTPUT(out), INPUT(in), INPUT(shown), float perGrey, float contrast, float keptHue, float room)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(shown);
    const Rgb light = nonNegative(loadRgb(in, x, y));
    const Rgb scene = scaleRgb(withGlare(light, vividness(light)), perGrey);
#define ABOVE(channel) aboveShoulder(fastExp2(contrast *fastLog2(scene.channel)), room)
    const Rgb each = rgb(ABOVE(r), ABOVE(g), ABOVE(b));

    const floatv low = smallest(scene), base = smallest(each);
    const floatv stretch = (largest(each) - base) / greater(largest(scene) - low, 1e-20f);
    const Rgb sameHue =
        rgb(base + (scene.r - low) * stretch, base + (scene.g - low) * stretch, base + (scene.b - low) * stretch);
    const Rgb above = lerpRgb(each, sameHue, keptHue), below = loadRgb(shown, x, y);
    storeRgb(out, x, y, rgb(below.r + above.r, below.g + above.g, below.b + above.b));
}
