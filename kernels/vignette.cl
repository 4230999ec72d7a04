#include "kernels/shared/colour.h"
#include "lib/tone.cl"

// How much of the way to white counts as having been compressed.
#define SHOULDER 0.7f

kernel void vignette(OUTPUT(out), INPUT(in), Oval oval, float amount, float highlights)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = loadRgb(in, x, y);
    const floatv across = (toFloat(x + LANE_INDEX) + 0.5f - oval.x) * oval.perWidth;
    const floatv down = (y + 0.5f - oval.y) * oval.perHeight;
    const floatv depth = amount * smoothRamp(oval.inner, oval.outer, sqrt(square(across) + square(down)));
    if (amount > 0.0f) {
        storeRgb(out, x, y, lerpRgb(colour, grey(1.0f), depth * (0.2f + 0.8f * depth)));
        return;
    }
    // The display transform has paled bright colours, and merely dimmed they would look dirty. So the weakest channel
    // falls further, as it would have with less light, and the middle one keeps its place, and with it the hue.
    const floatv gain = fastExp2(4.0f * depth), high = largest(colour), low = smallest(colour);
    const floatv deepening = yielding(gain, SHOULDER * low) / yielding(gain, SHOULDER * high);
    const floatv stretch = 1.0f + greater(low, 0.0f) * (1.0f - deepening) / greater(high - low, 1e-6f);
    storeRgb(out, x, y, scaleRgb(lerpRgb(grey(high), colour, stretch), yielding(gain, highlights * high)));
}
