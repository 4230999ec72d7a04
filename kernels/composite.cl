#include "kernels/shared/composite.h"
#include "lib/blend.cl"

INLINE Rgb weighted(Rgb first, floatv firstWeight, Rgb second, floatv secondWeight)
{
    return rgb(first.r * firstWeight + second.r * secondWeight, first.g * firstWeight + second.g * secondWeight,
               first.b * firstWeight + second.b * secondWeight);
}

// Writes RGB and straight alpha. `layer` has those four planes too, and is absent where it covers nothing.
kernel void composite(OUTPUT(out), INPUT(in), INPUT(alpha), INPUT(layer), int mode, float layerOpacity,
                      float photoOpacity, BlendSpace space)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(alpha);
    OPEN(layer);
    const Rgb photo = loadRgb(in, x, y);
    floatv belowAlpha = photoOpacity, aboveAlpha = 0.0f;
    if (alpha.data)
        belowAlpha *= load(alpha, 0, x, y);
    if (layer.data)
        aboveAlpha = layerOpacity * load(layer, 3, x, y);
    if (!anyLane(aboveAlpha > 0.0f)) {
        storeRgb(out, x, y, photo);
        store(out, 3, x, y, belowAlpha);
        return;
    }

    const Rgb below = encodeRgb(space.curve, transform(space.fromWorking, photo));
    const Rgb above = encodeRgb(space.curve, transform(space.fromWorking, loadRgb(layer, x, y)));
    Rgb sum;
    floatv coverage;
    if (mode == Blend || mode == Plus) {
        coverage = lesser(aboveAlpha + belowAlpha, 1.0f);
        sum = weighted(above, aboveAlpha, below, belowAlpha);
        // Encoded values end at white, as they do in other editors. Light has no such end.
        if (space.curve.gamma != 1.0f)
            sum = rgb(lesser(sum.r, greater(below.r, 1.0f)), lesser(sum.g, greater(below.g, 1.0f)),
                      lesser(sum.b, greater(below.b, 1.0f)));
    } else {
        coverage = aboveAlpha + belowAlpha - aboveAlpha * belowAlpha;
        const Rgb shown = weighted(above, 1.0f - belowAlpha, blend(mode, below, above), belowAlpha);
        sum = weighted(shown, aboveAlpha, below, belowAlpha * (1.0f - aboveAlpha));
    }
    const Rgb result =
        transform(space.toWorking, decodeRgb(space.curve, scaleRgb(sum, 1.0f / greater(coverage, 1e-20f))));
    // What the layer does not touch stays exactly as it was.
    storeRgb(out, x, y,
             rgb(aboveAlpha > 0.0f ? result.r : photo.r, aboveAlpha > 0.0f ? result.g : photo.g,
                 aboveAlpha > 0.0f ? result.b : photo.b));
    store(out, 3, x, y, coverage);
}
