// Healing is the seamless cloning of Perez, Gangnet and Blake (2003), on the logarithm of light as Georgiev (2004)
// proposes: the copy is multiplied by a membrane that meets the ratio of target to source all round the rim. On a disc
// that membrane needs no solver. It is the real part of a power series in x + iy, whose coefficients are the Fourier
// coefficients of the rim.

#include "kernels/shared/spots.h"
#include "lib/colour.cl"

// Added to light before its logarithm is taken, so that noise near black is not multiplied.
#define FLARE 0.004f

INLINE float rimRadius(SpotCircle circle)
{
    return 1.04f * circle.radius + 1.0f;
}

INLINE float3 pixelNear(Image image, int x, int y)
{
    global const float *red = pixelAt(image, 0, clamp(x, image.left, image.right), clamp(y, image.top, image.bottom));
    return clamp((float3)(red[0], red[image.planeStride], red[2 * image.planeStride]), -BRIGHTEST, BRIGHTEST);
}

INLINE float3 between(Image image, float2 point)
{
    const float2 corner = floor(point - 0.5f), share = point - 0.5f - corner;
    const int x = (int)corner.x, y = (int)corner.y;
    return mix(mix(pixelNear(image, x, y), pixelNear(image, x + 1, y), share.x),
               mix(pixelNear(image, x, y + 1), pixelNear(image, x + 1, y + 1), share.x), share.y);
}

INLINE bool holds(Image image, float2 point)
{
    return point.x >= image.left && point.x <= image.right + 1 && point.y >= image.top && point.y <= image.bottom + 1;
}

// For each sample, the ratio in stops of each channel, and then 1, or 0 where the rim leaves the picture.
kernel void compare_rims(global float *rim, INPUT(target), INPUT(source), SpotCircle circle)
{
    const int index = get_global_id(0);
    if (index >= RIM_SAMPLES || get_global_id(1) > 0)
        return;
    OPEN(target);
    OPEN(source);
    const float angle = index * (2.0f * M_PI_F / RIM_SAMPLES);
    const float2 outward = (float2)(cos(angle), sin(angle)), sideways = (float2)(-outward.y, outward.x);
    const float2 middle = (float2)(circle.x, circle.y) + rimRadius(circle) * outward;
    const float2 toSource = (float2)((float)circle.toSourceX, (float)circle.toSourceY);
    float3 here = 0.0f, there = 0.0f;
    for (int tap = 0; tap < 9; ++tap) {
        const float2 point =
            middle + circle.radius * (0.03f * (tap % 3 - 1) * outward + 0.016f * (tap / 3 - 1) * sideways);
        here += between(target, point);
        there += between(source, point + toSource);
    }
    const float3 stops = log2((fmax(here / 9.0f, 0.0f) + FLARE) / (fmax(there / 9.0f, 0.0f) + FLARE));
    vstore4((float4)(stops, holds(target, middle) ? 1.0f : 0.0f), index, rim);
}

// A gap in the rim is bridged from its two ends.
INLINE float3 rimAt(global const float *rim, int index)
{
    int back = 0, on = 0;
    while (back < RIM_SAMPLES && rim[4 * ((index + RIM_SAMPLES - back) % RIM_SAMPLES) + 3] == 0.0f)
        ++back;
    while (on < RIM_SAMPLES && rim[4 * ((index + on) % RIM_SAMPLES) + 3] == 0.0f)
        ++on;
    return mix(vload4((index + RIM_SAMPLES - back) % RIM_SAMPLES, rim).xyz, vload4((index + on) % RIM_SAMPLES, rim).xyz,
               (float)back / max(back + on, 1));
}

// For each harmonic, three real and three imaginary parts. Lanczos' sigma factors keep an edge from ringing.
kernel void expand_rim(global float *series, global const float *rim)
{
    const int harmonic = get_global_id(0);
    if (harmonic >= HARMONICS || get_global_id(1) > 0)
        return;
    const float angle = harmonic * (2.0f * M_PI_F / RIM_SAMPLES), taper = harmonic * (M_PI_F / HARMONICS);
    const float2 turn = (float2)(cos(angle), -sin(angle));
    float2 wave = (float2)((harmonic == 0 ? 1.0f : 2.0f * sin(taper) / taper) / RIM_SAMPLES, 0.0f);
    float3 real = 0.0f, imag = 0.0f;
    for (int index = 0; index < RIM_SAMPLES; ++index) {
        const float3 stops = rimAt(rim, index);
        real += stops * wave.x;
        imag += stops * wave.y;
        wave = (float2)(wave.x * turn.x - wave.y * turn.y, wave.x * turn.y + wave.y * turn.x);
    }
    vstore3(real, 2 * harmonic, series);
    vstore3(imag, 2 * harmonic + 1, series);
}

// Horner's rule, in complex numbers.
INLINE floatv membrane(global const float *series, floatv u, floatv v)
{
    floatv real = 0.0f, imag = 0.0f;
    for (int harmonic = HARMONICS - 1; harmonic >= 0; --harmonic) {
        const floatv next = real * u - imag * v + series[6 * harmonic];
        imag = real * v + imag * u + series[6 * harmonic + 3];
        real = next;
    }
    return real;
}

// `series` is null for a plain clone.
kernel void cover(OUTPUT(out), INPUT(target), INPUT(source), global const float *series, SpotCircle circle,
                  float softness, float opacity)
{
    FOR_PIXELS(out);
    OPEN(target);
    OPEN(source);
    const floatv dx = toFloat(x + LANE_INDEX) + 0.5f - circle.x, dy = y + 0.5f - circle.y;
    const floatv away = sqrt(square(dx) + square(dy));
    const floatv share =
        opacity * (1.0f - smoothRamp(circle.radius * (1.0f - softness) - 0.5f, circle.radius + 0.5f, away));
    const floatv unit = 1.0f / greater(away, rimRadius(circle));
    for (int plane = 0; plane < 3; ++plane) {
        floatv copied = loadClamped(source, plane, x + circle.toSourceX, y + circle.toSourceY);
        if (series)
            copied = within((copied + FLARE) * fastExp2(membrane(series + plane, dx * unit, dy * unit)) - FLARE,
                            -BRIGHTEST, BRIGHTEST);
        store(out, plane, x, y, (1.0f - share) * load(target, plane, x, y) + share * copied);
    }
}

// Leaves `out` as it is beside the patch.
kernel void paste(OUTPUT(out), INPUT(patch))
{
    FOR_PIXELS(out);
    OPEN(patch);
    const intv column = x + LANE_INDEX;
    for (int plane = 0; plane < 3; ++plane)
        store(out, plane, x, y,
              withinInt(column, patch.left, patch.right) == column ? loadClamped(patch, plane, x, y)
                                                                   : load(out, plane, x, y));
}

// The same for a stroke's patch, whose fourth plane says how much of it shows.
kernel void lay(OUTPUT(out), INPUT(patch))
{
    FOR_PIXELS(out);
    OPEN(patch);
    const intv column = x + LANE_INDEX;
    const floatv share = withinInt(column, patch.left, patch.right) == column ? loadClamped(patch, 3, x, y) : 0.0f;
    for (int plane = 0; plane < 3; ++plane)
        store(out, plane, x, y, (1.0f - share) * load(out, plane, x, y) + share * loadClamped(patch, plane, x, y));
}

// Middle grey where the two blurs agree. A shadow of 3% is a stop darker, and strong edges level off.
kernel void show_dust(OUTPUT(out), INPUT(narrow), INPUT(wide))
{
    FOR_PIXELS(out);
    OPEN(narrow);
    OPEN(wide);
    const floatv stops = 36.0f * (fastLog2(greater(load(narrow, 0, x, y), 0.0f) + FLARE) -
                                  fastLog2(greater(load(wide, 0, x, y), 0.0f) + FLARE));
    storeRgb(out, x, y, grey(0.7f / (1.0f + 2.0f * fastExp2(within(-stops, -20.0f, 20.0f)))));
}
