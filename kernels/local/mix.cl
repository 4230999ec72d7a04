#include "lib/blend.cl"

INLINE floatv coverageAt(Image mask, int x, int y)
{
    if (!mask.data)
        return 1.0f;
    return load(mask, 0, x, y);
}

// The modes are defined on encoded values up to white. Brighter pixels are scaled down to that and back, not clipped.
INLINE Rgb blended(int mode, Rgb below, Rgb above, ToneCurve curve)
{
    const floatv white = greater(greater(largest(below), largest(above)), 1.0f);
    below = encodeRgb(curve, withinRgb(scaleRgb(below, 1.0f / white), 0.0f, 1.0f));
    above = encodeRgb(curve, withinRgb(scaleRgb(above, 1.0f / white), 0.0f, 1.0f));
    return scaleRgb(decodeRgb(curve, blend(mode, below, above)), white);
}

// Writes RGB, and straight alpha if there is any. Each end of the mix is exact.
kernel void mix_in(OUTPUT(out), INPUT(before), INPUT(alphaBefore), INPUT(after), INPUT(alphaAfter), INPUT(mask),
                   float opacity, int mode, ToneCurve curve)
{
    FOR_PIXELS(out);
    OPEN(before);
    OPEN(alphaBefore);
    OPEN(after);
    OPEN(alphaAfter);
    OPEN(mask);
    floatv share = opacity * coverageAt(mask, x, y);
    if (alphaBefore.data) {
        const floatv added = share * load(alphaAfter, 0, x, y);
        const floatv alpha = (1.0f - share) * load(alphaBefore, 0, x, y) + added;
        store(out, 3, x, y, alpha);
        share = alpha > 1e-6f ? added / alpha : share;
    }
    const Rgb below = loadRgb(before, x, y);
    Rgb above = loadRgb(after, x, y);
    if (mode != Normal)
        above = blended(mode, below, above, curve);
    const floatv kept = 1.0f - share;
    storeRgb(out, x, y,
             rgb(kept * below.r + share * above.r, kept * below.g + share * above.g, kept * below.b + share * above.b));
}

kernel void reveal(OUTPUT(out), INPUT(mask))
{
    FOR_PIXELS(out);
    OPEN(mask);
    storeRgb(out, x, y, grey(coverageAt(mask, x, y)));
}
