// What display transforms do for colours at the edge of the gamut, so that they keep their gradation.

#include "lib/tone.cl"

// 0 for a colour within sRGB, and 1 for one that is clearly beyond it. Far brighter than white, its very edge counts
// too.
INLINE floatv vividness(Rgb colour)
{
    const Rgb srgb = toSrgb(colour);
    const floatv edge = -0.015f + 0.045f * smoothRamp(1.5f, 4.0f, largest(srgb));
    return smoothRamp(edge, edge - 0.04f, smallest(srgb) / greater(largest(srgb), 1e-20f));
}

// 1 for a colour that is as pure as one of sRGB's primaries. It has no second channel to show gradation with.
INLINE floatv purity(Rgb colour)
{
    const Rgb srgb = toSrgb(colour);
    return smoothRamp(1.05f, 0.97f, (srgb.r + srgb.g + srgb.b) / greater(largest(srgb), 1e-20f));
}

// A curve takes a colour to white by its weakest channel, and a lamp of one wavelength has none. So a bright one is
// given some. Blue is so dark that a little shows.
INLINE Rgb withGlare(Rgb scene, floatv vivid)
{
    const floatv low = smallest(scene), high = largest(scene);
    const floatv share =
        0.04f + 0.1f * purity(scene) * smoothRamp(0.1f * high, 0.22f * high + 1e-10f, luminance(scene));
    // It sets in gradually, as any corner would draw a ring in a glow.
    const floatv missing = vivid * greater(share * square(high) / (high + 0.7f) - low, 0.0f);
    return lerpRgb(scene, grey(high), missing / greater(high - low, 1e-20f));
}

// A curve ends at the working gamut's white, but a pure red fills sRGB's red channel at 60% of that. This bends it
// so that the two are reached together.
INLINE Rgb withShoulder(Rgb shown, floatv pure)
{
    const float knee = 0.5f;
    const floatv level = greater(largest(toSrgb(shown)), knee);
    const floatv end = greater(level / greater(largest(shown), 1e-3f), 1.0f);
    const floatv over = level - knee;
    const floatv bent = knee + over / (1.0f + over * (1.0f / (1.0f - knee) - 1.0f / (end - knee)));
    return scaleRgb(shown, lerp(1.0f, bent / level, pure));
}
