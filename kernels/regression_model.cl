#include "lib/colour.cl"

// As Noise in pipeline/operators/regression/noise.h.
typedef struct {
    float pedestal, power, gain[3];
} Noise;

// Of luma and the two chromas. The floor keeps rounding errors from counting as detail in a picture with no noise.
INLINE void varianceAt(Noise noise, floatv luma, floatv variance[3])
{
    const floatv shape = fastPow(greater(luma, 0.0f) + noise.pedestal, noise.power);
    const floatv least = square(1e-4f * luma) + 1e-14f;
    UNROLL
    for (int channel = 0; channel < 3; ++channel)
        variance[channel] = noise.gain[channel] * shape + least;
}

INLINE floatv meanOfNine(Image image, int plane, int x, int y)
{
    floatv sum = 0.0f;
    UNROLL
    for (int row = y - 1; row <= y + 1; ++row)
        sum += load(image, plane, x - 1, row) + load(image, plane, x, row) + load(image, plane, x + 1, row);
    return sum * (1.0f / 9.0f);
}
