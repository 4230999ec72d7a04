#include "kernels/shared/tonemap.h"
#include "lib/vivid.cl"

enum { Reinhard, Filmic, Drago };
enum { Natural, KeepAb };

kernel void lightness(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    store(out, 0, x, y, lightnessOf(labLuminance(luminous(loadRgb(in, x, y)))));
}

INLINE floatv mapLightness(floatv lightness, int curve, DragoCurve drago)
{
    const floatv l = greater(lightness * 0.01f, 0.0f);
    if (curve == Reinhard)
        return 100.0f * l / (1.0f + l);
    if (curve == Filmic) {
        const floatv x = greater(l - 0.004f, 0.0f);
        return 100.0f * x * (6.2f * x + 0.5f) / (x * (6.2f * x + 1.7f) + 0.06f);
    }
    // 1 + l loses a small l's digits, which matters when the whole picture is that dark.
    const floatv logarithm = l < 0.01f ? l * (1.0f - l * (0.5f - l * (1.0f / 3.0f))) * M_LOG2E_F : fastLog2(1.0f + l);
    return drago.height * logarithm / fastLog2(2.0f + 8.0f * fastPow(l * drago.perBrightest, drago.exponent));
}

// Gives a colour a new luminance. Where a channel would pass white, the colour fades towards grey instead.
INLINE Rgb relit(Rgb colour, floatv target)
{
    const Rgb scaled = scaleRgb(colour, target / greater(labLuminance(colour), 1e-20f));
    const floatv excess = greater(largest(scaled) - target, 1e-9f);
    const floatv room = greater(1.0f - target, 1e-9f);
    // The share that is kept falls from 1 as (1 + (excess / room)^4)^(-1/4), which never lets it pass the room.
    const floatv kept = 1.0f / sqrt(sqrt(1.0f + square(square(lesser(excess / room, 1e8f)))));
    return lerpRgb(grey(target), scaled, kept);
}

kernel void tonemap(OUTPUT(out), INPUT(in), int curve, DragoCurve drago, INPUT(contrast), float detail, int colour)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(contrast);
    const Rgb scene = luminous(loadRgb(in, x, y));
    floatv mapped = mapLightness(lightnessOf(labLuminance(scene)), curve, drago);
    if (contrast.data)
        mapped += detail * load(contrast, 0, x, y);
    mapped = within(mapped, 0.0f, 1e4f);
    if (colour == Natural) {
        const Rgb light = nonNegative(scene), shown = relit(light, luminanceOf(mapped));
        const floatv vivid = vividness(light);
        storeRgb(out, x, y, anyLane(vivid > 0.0f) ? withShoulder(shown, vivid * purity(light)) : shown);
    } else {
        Lab lab = toLab(scene);
        lab.l = mapped;
        lab.a = within(lab.a, -1e5f, 1e5f);
        lab.b = within(lab.b, -1e5f, 1e5f);
        storeRgb(out, x, y, fromLab(lab));
    }
}
