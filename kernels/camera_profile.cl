// The hue, saturation and value tables of a camera profile, as the DNG specification has them.

#include "kernels/shared/develop.h"
#include "lib/cube.cl"

// Hue is from 0 to 6.
INLINE floatv hueOf(Rgb colour, floatv value, floatv spread)
{
    const floatv perSpread = 1.0f / greater(spread, 1e-20f);
    const floatv hue = colour.r == value   ? (colour.g - colour.b) * perSpread
                       : colour.g == value ? 2.0f + (colour.b - colour.r) * perSpread
                                           : 4.0f + (colour.r - colour.g) * perSpread;
    return hue < 0.0f ? hue + 6.0f : hue;
}

// How much of the spread a channel lacks, by the distance of a hue from the channel's own.
INLINE floatv lack(floatv hue, float own)
{
    const floatv turns = (hue - own) * (1.0f / 6.0f) + 0.5f;
    return within(fabs(turns - fastFloor(turns) - 0.5f) * 6.0f - 1.0f, 0.0f, 1.0f);
}

INLINE float4 inPlane(global const float4 *corner, int saturations, float hue, float saturation)
{
    const float4 first = corner[0] + (corner[1] - corner[0]) * saturation;
    const float4 second = corner[saturations] + (corner[saturations + 1] - corner[saturations]) * saturation;
    return first + (second - first) * hue;
}

// What is negative even in ProPhoto RGB is noise, or beyond any table, and passes through.
kernel void apply_table(OUTPUT(out), INPUT(in), global const float4 *restrict entries, HsvLayout table, Matrix there,
                        Matrix back)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb whole = transform(there, loadRgb(in, x, y));
    const Rgb colour = withinRgb(whole, 0.0f, 1e20f);
    const floatv value = largest(colour), spread = value - smallest(colour);
    const floatv hue = hueOf(colour, value, spread), saturation = spread / greater(value, 1e-20f);
    const floatv encoded = table.valueCurve.gamma == 1.0f ? value : encodeTone(table.valueCurve, value);

    const Cell h = cellOf(hue, 0.0f, 6.0f, table.hues + 1), s = cellOf(saturation, 0.0f, 1.0f, table.saturations);
    const Cell v = cellOf(table.values > 1 ? encoded : (floatv)0.0f, 0.0f, 1.0f, max(table.values, 2));
    const int plane = (table.hues + 1) * table.saturations;
    const intv first = v.index * plane + h.index * table.saturations + s.index;
    float4 mixed[LANES];
    UNROLL
    for (int lane = 0; lane < LANES; ++lane) {
        global const float4 *corner = entries + laneOf(first, lane);
        const float across = laneOf(h.share, lane), along = laneOf(s.share, lane);
        mixed[lane] = inPlane(corner, table.saturations, across, along);
        if (table.values > 1)
            mixed[lane] +=
                (inPlane(corner + plane, table.saturations, across, along) - mixed[lane]) * laneOf(v.share, lane);
    }

    const floatv turned = hue + FROM_LANES(RED);
    const floatv scaled = greater(encoded * FROM_LANES(BLUE), 0.0f);
    const floatv newValue = table.valueCurve.gamma == 1.0f ? scaled : decodeTone(table.valueCurve, scaled);
    const floatv newSpread = newValue * within(saturation * FROM_LANES(GREEN), 0.0f, 1.0f);
    const Rgb result = rgb(newValue - newSpread * lack(turned, 0.0f) + (whole.r - colour.r),
                           newValue - newSpread * lack(turned, 2.0f) + (whole.g - colour.g),
                           newValue - newSpread * lack(turned, 4.0f) + (whole.b - colour.b));
    storeRgb(out, x, y, transform(back, result));
}
