#include "lib/colour.cl"

// An unsharp mask of 3 x 3 pixels on the square root of luminance. A neighbour counts by its opacity.
kernel void sharpen_output(OUTPUT(out), INPUT(colour), INPUT(alpha), float amount)
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    const Rgb centre = loadRgb(colour, x, y);
    const floatv own = sqrt(greater(luminance(centre), 0.0f));
    floatv detail = 0.0f, low = own, high = own;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            const int u = x + across, v = y + down;
            const Rgb other =
                rgb(loadClamped(colour, 0, u, v), loadClamped(colour, 1, u, v), loadClamped(colour, 2, u, v));
            floatv tone = sqrt(greater(luminance(other), 0.0f));
            if (alpha.data)
                tone = lerp(own, tone, loadClamped(alpha, 0, u, v));
            detail += (own - tone) * ((across ? 0.25f : 0.5f) * (down ? 0.25f : 0.5f));
            low = lesser(low, tone);
            high = greater(high, tone);
        }
    }
    // Going beyond the neighbours' range is what makes a halo, so that part counts for less.
    const floatv pushed = own + amount * detail;
    const floatv tone = lerp(within(pushed, low, high), pushed, 0.4f);
    storeRgb(out, x, y, scaleRgb(centre, square(within((tone + 0.01f) / (own + 0.01f), 0.5f, 2.0f))));
}
