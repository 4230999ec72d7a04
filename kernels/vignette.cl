#include "lib/tone.cl"

// As in pipeline/operators/colour/vignette.cpp.
typedef struct {
    float x, y, perWidth, perHeight, inner, outer;
} Oval;

kernel void vignette(OUTPUT(out), INPUT(in), Oval oval, float amount, float highlights)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = loadRgb(in, x, y);
    const floatv across = (toFloat(x + LANE_INDEX) + 0.5f - oval.x) * oval.perWidth;
    const floatv down = (y + 0.5f - oval.y) * oval.perHeight;
    const floatv depth = amount * smoothRamp(oval.inner, oval.outer, sqrt(square(across) + square(down)));
    if (amount > 0.0f)
        storeRgb(out, x, y, lerpRgb(colour, grey(1.0f), depth * (0.2f + 0.8f * depth)));
    else
        storeRgb(out, x, y, scaleRgb(colour, yielding(fastExp2(4.0f * depth), highlights * largest(colour))));
}
