#include "film/noise.cl"
#include "lib/colour.cl"

// Random values on a lattice, joined by straight lines. The lattice is turned, or its rows would show as a weave.
INLINE floatv speckles(int x, int y, float perPixel, int draw)
{
    const floatv column = (toFloat(x + LANE_INDEX) + 0.5f) * perPixel, row = (y + 0.5f) * perPixel;
    const floatv u = 0.8f * column + 0.6f * row, v = 0.8f * row - 0.6f * column;
    const floatv left = fastFloor(u), top = fastFloor(v), across = u - left, down = v - top;
    const uintv first = asUint(toInt(left)), upper = scramble(asUint(toInt(top)));
    const uintv lower = scramble(asUint(toInt(top)) + 1u);
    const floatv sum = lerp(lerp(bellNoise(upper + first, draw), bellNoise(upper + first + 1u, draw), across),
                            lerp(bellNoise(lower + first, draw), bellNoise(lower + first + 1u, draw), across), down);
    // As strong between the lattice's points as on them.
    return sum / sqrt((square(across) + square(1.0f - across)) * (square(down) + square(1.0f - down)));
}

// Even in the square root of luminance, and fading towards black and white.
kernel void grain(OUTPUT(out), INPUT(in), float perFine, float fine, float perCoarse, float coarse)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = loadRgb(in, x, y);
    const floatv tone = sqrt(within(realLuminance(colour), 0.0f, 1.0f));
    const floatv noise = fine * speckles(x, y, perFine, 0) + coarse * speckles(x, y, perCoarse, 1);
    const floatv reach = lesser(5.0f * (1.0f - tone), 1.0f) / (tone + 0.15f);
    storeRgb(out, x, y, scaleRgb(colour, square(greater(1.0f + noise * reach, 0.0f))));
}
