#include "lib/colour.cl"

INLINE floatv toneOf(Rgb colour)
{
    return sqrt(realLuminance(colour));
}

// With alpha, the tone is weighted by how visible it is, and the weight is a second plane. A layer may have been laid
// on hidden pixels, which then do not continue it.
kernel void perceived_tone(OUTPUT(out), INPUT(in), INPUT(alpha))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(alpha);
    floatv weight = 1.0f;
    if (alpha.data) {
        weight = within(20.0f * load(alpha, 0, x, y), 1e-6f, 1.0f);
        store(out, 1, x, y, weight);
    }
    store(out, 0, x, y, weight * toneOf(loadRgb(in, x, y)));
}

kernel void sharpen(OUTPUT(out), INPUT(in), INPUT(blurred), float amount, float threshold)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(blurred);
    const floatv own = toneOf(loadRgb(in, x, y));
    floatv around = load(blurred, 0, x, y);
    if (blurred.planes > 1)
        around /= greater(load(blurred, 1, x, y), 1e-7f);
    const floatv detail = own - around;
    const floatv power = square(detail);
    const floatv push = amount * detail * (power / (power + (threshold * threshold + 1e-12f)));
    // A push counts for less as it nears the pixel's own tone. That softens halos, and never drives a pixel to black.
    const floatv gain = 1.0f + push / (own + fabs(push) + 0.01f);
    storeRgb(out, x, y, scaleRgb(loadRgb(in, x, y), square(gain)));
}
