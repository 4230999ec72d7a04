// The grid is a column of cells over lightness for each of its points in the picture.

#include "kernels/shared/tonemap.h"
#include "lib/colour.cl"

#define CELL_LIGHTNESS (100.0f / 13.0f)

// Above white the cells grow with the lightness, so that highlights get the same relative contrast as white does.
INLINE floatv heightOf(Rgb colour, GridSize size)
{
    const floatv l = lightnessOf(labLuminance(luminous(colour))) * 0.01f;
    return within(13.0f * (l > 1.0f ? 1.0f + fastLog(l) : l), 0.0f, size.depth - 1.001f);
}

kernel void heights(OUTPUT(out), INPUT(in), GridSize size)
{
    FOR_PIXELS(out);
    OPEN(in);
    store(out, 0, x, y, heightOf(loadRgb(in, x, y), size));
}

// Each work-item gathers the pixels of its own column, so there are no atomics and the sums have a fixed order.
kernel void splat(global float *restrict density, GridSize size, INPUT(heights), float cellsPerPixel)
{
    OPEN(heights);
    const int i = get_global_id(0), j = get_global_id(1);
    if (i >= size.width || j >= size.height)
        return;
    global float *column = density + (j * size.width + i) * size.depth;
    for (int k = 0; k < size.depth; ++k)
        column[k] = 0.0f;

    const int left = max((int)((i - 1) / cellsPerPixel), 0), right = min((int)((i + 1) / cellsPerPixel), heights.right);
    const int top = max((int)((j - 1) / cellsPerPixel), 0),
              bottom = min((int)((j + 1) / cellsPerPixel), heights.bottom);
    for (int y = top; y <= bottom; ++y) {
        const float rowWeight = fmax(1.0f - fabs((y + 0.5f) * cellsPerPixel - j), 0.0f);
        for (int x = left; x <= right; ++x) {
            const float weight = rowWeight * fmax(1.0f - fabs((x + 0.5f) * cellsPerPixel - i), 0.0f);
            const float height = *pixelAt(heights, 0, x, y);
            const int k = (int)height;
            column[k] += weight * (k + 1 - height);
            column[k + 1] += weight * (height - k);
        }
    }
}

// Blurs the columns into each other, and takes the slope of the density over lightness. Scaling each blurred column
// to the same total keeps the effect from fading at the picture's borders.
kernel void differentiate(global float *restrict slope, global const float *restrict density, GridSize size)
{
    const int i = get_global_id(0), j = get_global_id(1);
    if (i >= size.width || j >= size.height)
        return;
    const float binomial[5] = {1.0f, 4.0f, 6.0f, 4.0f, 1.0f};
    global float *column = slope + (j * size.width + i) * size.depth;
    for (int k = 0; k < size.depth; ++k)
        column[k] = 0.0f;
    for (int row = max(j - 2, 0); row <= min(j + 2, size.height - 1); ++row) {
        for (int place = max(i - 2, 0); place <= min(i + 2, size.width - 1); ++place) {
            global const float *neighbour = density + (row * size.width + place) * size.depth;
            for (int k = 0; k < size.depth; ++k)
                column[k] += binomial[row - j + 2] * binomial[place - i + 2] * neighbour[k];
        }
    }
    float total = 1e-20f;
    for (int k = 0; k < size.depth; ++k)
        total += column[k];

    float below = 0.0f, twoBelow = 0.0f;
    for (int k = 0; k < size.depth; ++k) {
        const float here = column[k];
        const float above = k + 1 < size.depth ? column[k + 1] : 0.0f;
        const float twoAbove = k + 2 < size.depth ? column[k + 2] : 0.0f;
        column[k] = (4.0f * (above - below) + 2.0f * (twoAbove - twoBelow)) / total * (100.0f / 16.0f);
        twoBelow = below;
        below = here;
    }
}

INLINE floatv readColumn(global const float *slope, intv cell, floatv share)
{
    return lerp(gather(slope, cell), gather(slope + 1, cell), share);
}

kernel void slice(OUTPUT(out), INPUT(in), global const float *restrict slope, GridSize size, float cellsPerPixel)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv u = lesser((toFloat(x + LANE_INDEX) + 0.5f) * cellsPerPixel, size.width - 1.001f);
    const float v = fmin((y + 0.5f) * cellsPerPixel, size.height - 1.001f);
    const floatv w = heightOf(loadRgb(in, x, y), size);
    const intv i = toInt(u), k = toInt(w);
    const int j = (int)v, row = size.width * size.depth;

    const intv cell = j * row + i * size.depth + k;
    const floatv across = u - toFloat(i), up = w - toFloat(k);
    const floatv upper = lerp(readColumn(slope, cell, up), readColumn(slope + size.depth, cell, up), across);
    const floatv lower =
        lerp(readColumn(slope + row, cell, up), readColumn(slope + row + size.depth, cell, up), across);
    store(out, 0, x, y, -0.04f * CELL_LIGHTNESS * lerp(upper, lower, v - j));
}
