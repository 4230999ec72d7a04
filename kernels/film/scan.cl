#include "film/enlarger.cl"
#include "film/gamut.cl"

// `in` is the film's density, or without `enlarger` the paper's exposure, or without `paper` too the density to scan.
kernel void film_scan(OUTPUT(out), INPUT(in), global const float4 *enlarger, TableAxes enlargerAxes, PrintTiming timing,
                      global const float *paper, TableAxes paperAxes, float printGamma, global const float4 *scanner,
                      TableAxes scannerAxes, ScanLevels levels, Matrix toWorking, INPUT(glare), int gamut,
                      OklabMatrices oklab, global const float *boundary)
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
