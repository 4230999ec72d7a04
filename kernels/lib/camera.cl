#include "kernels/shared/develop.h"
#include "lib/colour.cl"

// A clipped channel was at least as bright as it reads, and bright things nearly all lie between blue and red, with
// green in the middle: sky, cloud, skin, stone, lamps. So clipped red and blue are raised to neutral, and clipped green
// to between them; nearer to the weaker in a strong colour, which would turn yellow or cyan otherwise. As the last
// channel nears clipping too, the colour fades to white. `filled` is how near each channel is to clipping, from 0 to 1.
INLINE Rgb recoverHighlights(Rgb balanced, Rgb filled)
{
    if (!anyLane(largest(filled) > 0.9f))
        return balanced;
#define CLIPPED(level) smoothRamp(0.9f, 0.98f, level)
#define RAISED(c, target) lerp(balanced.c, greater(balanced.c, target), CLIPPED(filled.c))
#define OPPOSITE(c) lerp(lesser(balanced.g, balanced.c), balanced.c, CLIPPED(filled.g))
    const floatv red = RAISED(r, OPPOSITE(b));
    const floatv blue = RAISED(b, OPPOSITE(r));
    const floatv warmth = red / greater(blue, 1e-3f);
    const floatv towardsRed = 0.5f - 0.25f * smoothRamp(1.2f, 1.7f, warmth) + 0.07f * smoothRamp(1.0f, 0.8f, warmth);
    const Rgb raised = rgb(red, RAISED(g, lerp(blue, red, towardsRed)), blue);
    const floatv middle = filled.r + filled.g + filled.b - largest(filled) - smallest(filled);
    // The further the last channel will clip short of the brightest, the sooner the fade begins.
    const floatv shortfall = 1.0f - smallest(raised) / greater(smallest(filled) * largest(raised), 1e-6f);
    const floatv onset = within(0.95f - 1.25f * shortfall, 0.7f, 0.95f);
    const floatv blown = smoothRamp(onset, 0.98f, smallest(filled)) * smoothRamp(0.88f, 0.99f, middle);
    return lerpRgb(raised, grey(largest(raised)), blown * CLIPPED(largest(filled)));
#undef OPPOSITE
#undef RAISED
#undef CLIPPED
}

// Where all three channels have clipped there was more light than they say, and it must outshine what has not. The gain
// comes in over the last stop or so, as a steeper one would give edges steps.
INLINE Rgb withHighlights(Camera camera, Rgb balanced, Rgb filled)
{
    if (!anyLane(largest(filled) > 0.7f))
        return balanced;
    const float first = min(camera.ceiling[0], min(camera.ceiling[1], camera.ceiling[2]));
    const float last = max(camera.ceiling[0], max(camera.ceiling[1], camera.ceiling[2]));
    const float onset = max(0.5f, 0.8f * first / last);
    const floatv share =
        within((smallest(filled) - onset) / (0.99f - onset), 0.0f, 1.0f) * smoothRamp(0.7f, 0.95f, largest(filled));
    return scaleRgb(recoverHighlights(balanced, filled), 1.0f + (camera.blownGain - 1.0f) * share);
}

INLINE Rgb filledBy(Camera camera, Rgb balanced)
{
    return rgb(balanced.r * (1.0f / camera.ceiling[0]), balanced.g * (1.0f / camera.ceiling[1]),
               balanced.b * (1.0f / camera.ceiling[2]));
}

// For a sensor with shading this is left to shading.cl, which must come first.
INLINE Rgb cameraToWorking(Camera camera, Rgb balanced)
{
    if (camera.isShaded)
        return balanced;
    return transform(camera.toWorking, withHighlights(camera, balanced, filledBy(camera, balanced)));
}

// A blown sky comes out white, but the lens has spread its true blue over the edges of what stands against it, and
// the demosaic its clipped magenta. So where the brightest red and blue photosites nearby have both clipped, blue and
// violet fade to grey. A strong blue is the thing's own, and a pixel that has nearly clipped is part of the sky.
INLINE Rgb toWorkingWithoutFringe(Camera camera, Rgb balanced, floatv nearRed, floatv nearBlue)
{
    const Rgb colour = cameraToWorking(camera, balanced);
    const floatv glare = smoothRamp(0.88f, 0.98f, lesser(nearRed / camera.ceiling[0], nearBlue / camera.ceiling[2]));
    if (camera.isShaded || !anyLane(glare > 0.0f))
        return colour;
    const floatv blueness = colour.b / greater(colour.g, 1e-3f);
    const floatv isFringe = smoothRamp(0.95f, 1.15f, blueness) * smoothRamp(6.0f, 3.5f, blueness) *
                            smoothRamp(1.6f, 1.1f, colour.r / greater(colour.b, 1e-3f)) *
                            smoothRamp(0.98f, 0.8f, smallest(filledBy(camera, balanced)));
    return lerpRgb(colour, grey(luminance(colour)), 0.85f * glare * isFringe);
}

// Noise below black is kept, so that it averages out instead of lifting the shadows.
INLINE floatv balance(Camera camera, int site, floatv sample)
{
    return lesser((sample - camera.black[site]) * camera.gain[site], camera.ceiling[site == 3 ? 1 : site]);
}

// The demosaic works on square roots, where an error counts about as much as it shows. The pedestal keeps noise
// below black positive, and the root's slope there gentle.
#define PEDESTAL 0.01f

INLINE floatv compand(floatv linear)
{
    return sqrt(greater(linear + PEDESTAL, 1e-4f));
}

INLINE floatv expand(floatv companded)
{
    return square(greater(companded, 0.0f)) - PEDESTAL;
}

INLINE Rgb expandRgb(Rgb companded)
{
    return rgb(expand(companded.r), expand(companded.g), expand(companded.b));
}

// A lens spreads even a star over several photosites, so one that is `ratio` times as bright as the brightest around
// it, of any colour, is hot. These are with the pedestal, which keeps noise in the dark from counting.
INLINE floatv hotness(floatv value, floatv brightestAround, float ratio)
{
    return smoothRamp(0.9f * ratio, 1.1f * ratio, value / greater(brightestAround, 0.1f * PEDESTAL));
}
