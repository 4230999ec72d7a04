#include "kernels/shared/light.h"
#include "lib/tone.cl"

// No more of a pixel can be air light than this.
INLINE floatv darkChannel(Rgb colour, Air air)
{
    return within(smallest(rgb(colour.r / air.r, colour.g / air.g, colour.b / air.b)), 0.0f, 1.0f);
}

kernel void dark_channel(OUTPUT(out), INPUT(in), Air air)
{
    FOR_PIXELS(out);
    OPEN(in);
    store(out, 0, x, y, darkChannel(loadRgb(in, x, y), air));
}

// The least along a line if `sign` is 1, and the greatest if it is -1.
kernel void extreme(OUTPUT(out), INPUT(in), int radius, int across, float sign)
{
    FOR_PIXELS(out);
    OPEN(in);
    floatv least = FLT_MAX;
    for (int step = -radius; step <= radius; ++step)
        least = lesser(least, sign * loadClamped(in, 0, x + step * across, y + step * (1 - across)));
    store(out, 0, x, y, sign * least);
}

// Koschmieder's law: seen = scene * (1 - veil) + air * veil.
kernel void dehaze(OUTPUT(out), INPUT(in), INPUT(lines), Air air, float amount)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(lines);
    const Rgb seen = loadRgb(in, x, y), airLight = rgb(air.r, air.g, air.b);
    const floatv dark = darkChannel(seen, air);
    const floatv haze = within(onLine(lines, x, y, dark), 0.0f, dark);
    if (amount < 0.0f) {
        storeRgb(out, x, y, lerpRgb(seen, airLight, -amount * (0.15f + 0.5f * haze)));
        return;
    }
    // The sky is all haze, and would be left with nothing but its noise.
    const floatv veil = amount * haze * (1.0f - 0.25f * haze);
    const Rgb cleared = lerpRgb(airLight, seen, 1.0f / (1.0f - veil));
    // The prior takes any pale colour for a strong one behind haze, so only half of the rise in saturation is kept.
    const floatv dimming = within(luminance(cleared) / greater(luminance(seen), 1e-10f), 0.0f, 1.0f);
    const Rgb scene = lerpRgb(cleared, scaleRgb(seen, dimming), 0.5f);
    // What is brighter than the air, such as the sun, is not to be made brighter still.
    const floatv before = greater(largest(seen), 1e-10f);
    storeRgb(out, x, y, scaleRgb(scene, before / greater(largest(scene), before)));
}
