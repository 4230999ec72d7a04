#include "lib/colour.cl"

kernel void perceived_tone(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    store(out, 0, x, y, sqrt(greater(luminance(loadRgb(in, x, y)), 0.0f)));
}

kernel void sharpen(OUTPUT(out), INPUT(in), INPUT(tone), INPUT(blurred), float amount, float threshold)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(tone);
    OPEN(blurred);
    const floatv own = load(tone, 0, x, y);
    const floatv detail = own - load(blurred, 0, x, y);
    const floatv power = square(detail);
    const floatv push = amount * detail * (power / (power + (threshold * threshold + 1e-12f)));
    // A push counts for less as it nears the pixel's own tone. That softens halos, and never drives a pixel to black.
    const floatv gain = 1.0f + push / (own + fabs(push) + 0.01f);
    storeRgb(out, x, y, scaleRgb(loadRgb(in, x, y), square(gain)));
}
