#include "lib/cube.cl"

// As ColourMap in pipeline/colour/colour_map.h. A cube of size 0 is absent.
kernel void map_colours(OUTPUT(out), INPUT(in), Matrix before, global const float4 *restrict entries, int size,
                        ToneCurve axes, ToneCurve values, Matrix after)
{
    FOR_PIXELS(out);
    OPEN(in);
    Rgb colour = withinRgb(transform(before, loadRgb(in, x, y)), 0.0f, 1.0f);
    if (size > 0) {
        const Rgb place = encodeRgb(axes, colour);
        colour = decodeRgb(values, inCube(entries, size, cellOf(place.r, 0.0f, 1.0f, size),
                                          cellOf(place.g, 0.0f, 1.0f, size), cellOf(place.b, 0.0f, 1.0f, size)));
    }
    storeRgb(out, x, y, transform(after, colour));
}

// `mark` is in working RGB, and is laid on where `amount` is above zero.
INLINE Rgb marked(Rgb colour, floatv amount, Rgb mark)
{
    return rgb(amount > 0.0f ? mark.r : colour.r, amount > 0.0f ? mark.g : colour.g, amount > 0.0f ? mark.b : colour.b);
}

// Magenta where the nearest colour that can be reproduced is more than `tolerance` (CIE 1976) from the wanted one.
kernel void mark_gamut(OUTPUT(out), INPUT(in), INPUT(wanted), INPUT(nearest), float tolerance)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(wanted);
    OPEN(nearest);
    const Lab from = toLab(withinRgb(loadRgb(wanted, x, y), 0.0f, 1.0f)), to = toLab(loadRgb(nearest, x, y));
    const floatv excess = square(from.l - to.l) + square(from.a - to.a) + square(from.b - to.b) - tolerance * tolerance;
    storeRgb(out, x, y, marked(loadRgb(in, x, y), excess, rgb(0.670717f, 0.080459f, 0.911986f)));
}

// Red where a channel of `wanted` is above `white`, and blue where all are below `black`.
kernel void mark_clipping(OUTPUT(out), INPUT(in), INPUT(wanted), Matrix toSrgb, float black, float white)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(wanted);
    const floatv peak = largest(transform(toSrgb, loadRgb(wanted, x, y)));
    const Rgb colour = marked(loadRgb(in, x, y), peak - white, rgb(0.627404f, 0.069097f, 0.016391f));
    storeRgb(out, x, y, marked(colour, black - peak, rgb(0.043313f, 0.011362f, 0.895595f)));
}
