// The blend functions of the W3C's Compositing and Blending Level 1: `below` is the backdrop, and `above` the source.

#include "lib/colour.cl"

// As blendModes() in pipeline/operators/composite/blend_modes.cpp, and then the two that only `composite` has.
enum {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Blend,
    Plus,
};

INLINE floatv screen(floatv below, floatv above)
{
    return below + above - below * above;
}

INLINE floatv hardLight(floatv below, floatv above)
{
    return above <= 0.5f ? 2.0f * below * above : screen(below, 2.0f * above - 1.0f);
}

INLINE floatv softLight(floatv below, floatv above)
{
    const floatv lifted = below <= 0.25f ? ((16.0f * below - 12.0f) * below + 4.0f) * below : sqrt(below);
    return below + (2.0f * above - 1.0f) * (above <= 0.5f ? below * (1.0f - below) : lifted - below);
}

// For values from 0 to 1.
INLINE floatv blendBounded(int mode, floatv below, floatv above)
{
    // A pure white or black is a rounding error off after a change of colour space, and must still count as pure.
    const float noise = 2e-5f;
    switch (mode) {
    case Screen:
        return screen(below, above);
    case Overlay:
        return hardLight(above, below);
    case ColourDodge:
        return above + below >= 1.0f - noise ? 1.0f : below / greater(1.0f - above, noise);
    case ColourBurn:
        return below >= 1.0f - noise ? 1.0f : 1.0f - lesser((1.0f - below) / greater(above, noise), 1.0f);
    case HardLight:
        return hardLight(below, above);
    case SoftLight:
        return softLight(below, above);
    default:
        return below + above - 2.0f * below * above;
    }
}

INLINE floatv blendChannel(int mode, floatv below, floatv above)
{
    switch (mode) {
    case Normal:
        return above;
    case Multiply:
        return below * above;
    case Darken:
        return lesser(below, above);
    case Lighten:
        return greater(below, above);
    case Difference:
        return fabs(below - above);
    default:
        return blendBounded(mode, within(below, 0.0f, 1.0f), within(above, 0.0f, 1.0f));
    }
}

INLINE floatv luma(Rgb colour)
{
    return weigh(colour, 0.3f, 0.59f, 0.11f);
}

// The hue and chroma of `colour` at the luma `level`, with less chroma where that would leave the range.
INLINE Rgb withLuma(Rgb colour, floatv level)
{
    const floatv own = luma(colour);
    const floatv kept =
        lesser(level / greater(own - smallest(colour), 1e-9f), (1.0f - level) / greater(largest(colour) - own, 1e-9f));
    const Rgb chroma = scaleRgb(rgb(colour.r - own, colour.g - own, colour.b - own), lesser(kept, 1.0f));
    return rgb(level + chroma.r, level + chroma.g, level + chroma.b);
}

// The hue of `colour` with the saturation of `model`. A grey has no hue, whatever its rounding errors say.
INLINE Rgb withSaturationOf(Rgb colour, Rgb model)
{
    const floatv low = smallest(colour), spread = largest(colour) - low;
    const floatv gain = (largest(model) - smallest(model)) / greater(spread, 1e-4f) * smoothRamp(1e-4f, 1e-3f, spread);
    return scaleRgb(rgb(colour.r - low, colour.g - low, colour.b - low), gain);
}

// Every mode but Blend and Plus, which are ways of compositing instead.
INLINE Rgb blend(int mode, Rgb below, Rgb above)
{
    if (mode < Hue)
        return rgb(blendChannel(mode, below.r, above.r), blendChannel(mode, below.g, above.g),
                   blendChannel(mode, below.b, above.b));
    below = withinRgb(below, 0.0f, 1.0f);
    above = withinRgb(above, 0.0f, 1.0f);
    switch (mode) {
    case Hue:
        return withLuma(withSaturationOf(above, below), luma(below));
    case Saturation:
        return withLuma(withSaturationOf(below, above), luma(below));
    case Colour:
        return withLuma(above, luma(below));
    default:
        return withLuma(below, luma(above));
    }
}
