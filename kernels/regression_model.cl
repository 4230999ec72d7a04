#include "kernels/shared/denoise.h"
#include "lib/colour.cl"

// Of luma and the two chromas. The floor keeps rounding errors from counting as detail in a picture with no noise.
INLINE void varianceAt(Noise noise, Rgb colour, floatv variance[3])
{
    const floatv level = greater(colour.r, 0.0f) + noise.pedestal;
    const floatv shape = fastPow(level, noise.power);
    const floatv least = square(1e-4f * colour.r) + 1e-14f;
    const float tinted = noise.tint * noise.gain[0];
    variance[0] = shape * noise.gain[0] + least;
    variance[1] = shape * (noise.gain[1] + tinted * lesser(square(colour.g / level), 4.0f)) + least;
    variance[2] = shape * (noise.gain[2] + tinted * lesser(square(colour.b / level), 4.0f)) + least;
}

INLINE floatv meanOfNine(Image image, int plane, int x, int y)
{
    floatv sum = 0.0f;
    UNROLL
    for (int row = y - 1; row <= y + 1; ++row)
        sum += load(image, plane, x - 1, row) + load(image, plane, x, row) + load(image, plane, x + 1, row);
    return sum * (1.0f / 9.0f);
}
