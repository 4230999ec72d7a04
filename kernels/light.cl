// Light and clarity. Tones are in stops from middle grey, and every change is one gain on all three channels.

#include "kernels/shared/light.h"
#include "lib/tone.cl"

// The floor keeps the noise of the deepest shadows from counting as edges.
INLINE floatv stopsOf(Rgb colour)
{
    return fastLog2(realLuminance(colour) * (1.0f / 0.18f) + 1.0f / 512.0f);
}

// 0 well below zero and x well above, joined by a parabola.
INLINE floatv hinge(floatv x)
{
    return square(within(x + 1.5f, 0.0f, 3.0f)) * (1.0f / 6.0f) + greater(x - 1.5f, 0.0f);
}

// x while it is small, and never more than `most` either way.
INLINE floatv limited(floatv x, float most)
{
    return x / sqrt(1.0f + square(x * (1.0f / most)));
}

// A finished picture has no display transform to come, so a channel that passed white would clip and turn its hue.
INLINE floatv gainOf(floatv stops, Rgb colour, int isFinished)
{
    const floatv gain = fastExp2(stops);
    return isFinished ? lesser(gain, yielding(gain, largest(toSrgb(colour)))) : gain;
}

kernel void tones(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    store(out, 0, x, y, stopsOf(loadRgb(in, x, y)));
}

// Each step is a rising function of the tone that the last one left, so no mix of sliders can reverse a gradient.
kernel void light(OUTPUT(out), INPUT(in), INPUT(lines), LightAmounts light)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(lines);
    const Rgb colour = loadRgb(in, x, y);
    const floatv own = stopsOf(colour);
    const floatv exposed = own + light.ev;
    floatv tone = exposed;
    if (lines.data) {
        // A twig or a glint that is too fine for the preview must not be taken for texture.
        const floatv base = exposed - limited(own - onLine(lines, x, y, own), 1.5f);
        const floatv depth = hinge(-0.4f - base);
        tone += light.highlights * hinge(base - 0.5f) + light.shadows * depth / (1.0f + depth * 0.125f);
    }
    const floatv shoulder = light.isFinished ? square(greater(1.0f - tone / light.white, 0.0f)) : (floatv)1.0f;
    tone += light.contrast * (tone > 0.0f ? tone * shoulder : tone / (1.0f + fabs(tone) * 0.125f));
    tone += light.blacks * smoothRamp(-0.5f, light.black, tone);

    const Rgb lit = scaleRgb(colour, light.gain);
    // Whites alone may clip: that is how a white point is set.
    const floatv whites = fastExp2(light.whites * smoothRamp(-0.5f, light.white, tone));
    storeRgb(out, x, y, scaleRgb(lit, gainOf(within(tone - exposed, -16.0f, 8.0f), lit, light.isFinished) * whites));
}

kernel void band(OUTPUT(out), INPUT(fine), INPUT(coarse))
{
    FOR_PIXELS(out);
    OPEN(fine);
    OPEN(coarse);
    const floatv detail = load(fine, 0, x, y) - load(coarse, 0, x, y);
    store(out, 0, x, y, detail);
    store(out, 1, x, y, square(detail));
}

kernel void clarity(OUTPUT(out), INPUT(in), INPUT(lines), INPUT(band), INPUT(energy), float clarity, float texture,
                    int isFinished)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(lines);
    OPEN(band);
    OPEN(energy);
    const Rgb colour = loadRgb(in, x, y);
    const floatv own = stopsOf(colour);
    floatv push = 0.0f;
    if (lines.data)
        push += clarity * limited(own - onLine(lines, x, y, own), 0.8f);
    // Where the band is strong there is an edge, which would ring.
    if (band.data)
        push += texture * limited(load(band, 0, x, y), 0.5f) / (1.0f + 40.0f * fabs(load(energy, 0, x, y)));
    // What detail the deepest shadows have is mostly noise.
    push *= smoothRamp(-9.0f, -3.0f, own);
    storeRgb(out, x, y, scaleRgb(colour, gainOf(push, colour, isFinished)));
}
