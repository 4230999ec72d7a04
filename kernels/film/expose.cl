#include "film/tables.cl"
#include "lib/vivid.cl"

#define GRID_STRIDE (GRID_SIZE + 2)

INLINE floatv expand(Expansion curve, floatv value)
{
    const floatv tone = lesser(value, 1.0f);
    return curve.grey * fastPow(tone * curve.offset / (1.0f - tone * curve.slope), curve.exponent) *
           greater(value, 1.0f);
}

INLINE Rgb sceneLight(Image in, int x, int y, Expansion curve)
{
    const Rgb colour = loadRgb(in, x, y);
    if (curve.exponent == 0.0f) {
        // A lamp beyond the gamut would expose one layer alone, and stop brightening when that is full. The others get
        // a little light, which rises more slowly than the lamp's, or the paper's contrast would draw a ring.
        const floatv share = vividness(colour) * smoothRamp(0.03f, 0.15f, largest(colour));
        if (!anyLane(share > 0.0f))
            return colour;
        const Rgb lamp = luminous(colour);
        const floatv high = greater(largest(lamp), 1e-6f), low = smallest(lamp);
        const floatv missing = greater(0.02f * sqrt(high) + 0.022f * high - low, 0.0f);
        return lerpRgb(colour, lerpRgb(lamp, grey(high), lesser(missing / greater(high - low, 1e-6f), 1.0f)), share);
    }
    return rgb(expand(curve, colour.r), expand(curve, colour.g), expand(curve, colour.b));
}

// Weighted luminance, and the weight: a Gaussian about the centre whose sigma is a fifth of the long edge.
kernel void film_meter(OUTPUT(out), INPUT(in), Expansion expansion, int width, int height)
{
    FOR_PIXELS(out);
    OPEN(in);
    const float sigma = 0.2f * max(width, height);
    const floatv distance = square(toFloat(x + LANE_INDEX) - 0.5f * (width - 1)) + square(y - 0.5f * (height - 1));
    const floatv weight = fastExp(distance * (-0.5f / (sigma * sigma)));
    store(out, 0, x, y, weight * greater(luminance(sceneLight(in, x, y, expansion)), 0.0f));
    store(out, 1, x, y, weight);
}

// Mitchell and Netravali's cubic, with B = C = 1/3.
INLINE void cubicWeights(floatv t, floatv weights[4])
{
    const floatv s = 1.0f - t;
    weights[0] = (7.0f * s - 6.0f) * s * s * (1.0f / 18.0f);
    weights[1] = ((21.0f * t - 36.0f) * t * t + 16.0f) * (1.0f / 18.0f);
    weights[2] = ((21.0f * s - 36.0f) * s * s + 16.0f) * (1.0f / 18.0f);
    weights[3] = (7.0f * t - 6.0f) * t * t * (1.0f / 18.0f);
}

kernel void film_expose(OUTPUT(out), INPUT(in), Expansion expansion, Matrix toXyz, global const float4 *grid,
                        float gain)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb xyz = transform(toXyz, sceneLight(in, x, y, expansion));
    const floatv brightness = greater(xyz.r + xyz.g + xyz.b, 1e-20f);
    const floatv rest = within(1.0f - xyz.r / brightness, 1e-6f, 1.0f);
    const Place column = placeAmong(square(rest) * (GRID_SIZE - 1), GRID_SIZE);
    const Place row = placeAmong(xyz.g / (brightness * rest) * (GRID_SIZE - 1), GRID_SIZE);
    floatv across[4], down[4];
    cubicWeights(column.share, across);
    cubicWeights(row.share, down);

    const intv corner = row.index * GRID_STRIDE + column.index;
    float4 entries[LANES];
    UNROLL
    for (int lane = 0; lane < LANES; ++lane) {
        float8 left = 0.0f, right = 0.0f;
        UNROLL
        for (int tap = 0; tap < 4; ++tap) {
            global const float4 *first = grid + laneOf(corner, lane) + tap * GRID_STRIDE;
            left += twoEntries(first) * laneOf(down[tap], lane);
            right += twoEntries(first + 2) * laneOf(down[tap], lane);
        }
        entries[lane] = left.lo * laneOf(across[0], lane) + left.hi * laneOf(across[1], lane) +
                        right.lo * laneOf(across[2], lane) + right.hi * laneOf(across[3], lane);
    }
    const Rgb exposure = scaleRgb(fromEntries(entries), brightness * gain);
    storeRgb(out, x, y,
             rgb(within(exposure.r, 0.0f, 1e15f), within(exposure.g, 0.0f, 1e15f), within(exposure.b, 0.0f, 1e15f)));
}
