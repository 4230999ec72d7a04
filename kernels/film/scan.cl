#include "film/gamut.cl"
#include "film/noise.cl"

typedef struct {
    float time;
    Triple preflash;
} Timing;

typedef struct {
    float gain, offset, ceiling;
} Levels;

INLINE Rgb enlarge(Rgb density, global const float4 *cube, Axes axes, Timing timing)
{
    const Rgb light = scaleRgb(readCube(cube, axes, density), timing.time);
    return rgb(light.r + timing.preflash.r, light.g + timing.preflash.g, light.b + timing.preflash.b);
}

// The paper's exposure, for when a diffusion filter comes before the rest.
kernel void film_enlarge(OUTPUT(out), INPUT(in), global const float4 *cube, Axes axes, Timing timing)
{
    FOR_PIXELS(out);
    OPEN(in);
    storeRgb(out, x, y, enlarge(loadRgb(in, x, y), cube, axes, timing));
}

// Log-normal, by the mean and deviation of its natural logarithm.
kernel void film_glare(OUTPUT(out), float mean, float deviation, int seed)
{
    FOR_PIXELS(out);
    const int drawAfterGrain = 9;
    store(out, 0, x, y, fastExp(mean + deviation * bellNoise(pixelKey(x, y, seed), drawAfterGrain)));
}

// `in` is the film's density, or without `enlarger` the paper's exposure, or without `paper` too the density to scan.
kernel void film_scan(OUTPUT(out), INPUT(in), global const float4 *enlarger, Axes enlargerAxes, Timing timing,
                      global const float *paper, Axes paperAxes, float printGamma, global const float4 *scanner,
                      Axes scannerAxes, Levels levels, Matrix toWorking, INPUT(glare), int gamut, Oklab oklab,
                      global const float *boundary)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(glare);
    Rgb value = loadRgb(in, x, y);
    if (enlarger)
        value = enlarge(value, enlarger, enlargerAxes, timing);
    if (paper)
        value = readCurves(paper, paperAxes, logExposure(value, printGamma));

    const Rgb xyz = readCube(scanner, scannerAxes, value);
    const floatv levelled = within(xyz.g * levels.gain + levels.offset, 0.0f, levels.ceiling);
    Rgb colour = transform(toWorking, scaleRgb(xyz, levelled / xyz.g));
    if (glare.data) {
        const floatv veil = load(glare, 0, x, y);
        colour = rgb(colour.r + veil, colour.g + veil, colour.b + veil);
    }
    if (gamut == GAMUT_OKLCH)
        colour = compressOklch(colour, oklab, boundary);
    else if (gamut == GAMUT_ACES)
        colour = compressAces(colour);
    storeRgb(out, x, y, colour);
}
