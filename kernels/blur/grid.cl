// To a grid of cells four pixels wide and back. Cell i is centred on pixels 4 i to 4 i + 3 of the picture.

#include "lib/image.cl"
#include "lib/maths.cl"

// The mean of four overlapping block means. A single block's would move each point of light to its centre.
#define BLOCK_MEANS(AT)                                                                                                \
    ((AT(-2) + AT(5) + 3.0f * (AT(-1) + AT(4)) + 5.0f * (AT(0) + AT(3)) + 7.0f * (AT(1) + AT(2))) * (1.0f / 32.0f))

kernel void shrink_down(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
#define ROW(index) load(in, plane, x, min(max(4 * y + index, in.top), in.bottom))
    for (int plane = 0; plane < out.planes; ++plane)
        store(out, plane, x, y, BLOCK_MEANS(ROW));
}

kernel void shrink_across(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
#define COLUMN(index) gather(row, withinInt(4 * (x + LANE_INDEX) + index, in.left, in.right) - in.left)
    for (int plane = 0; plane < out.planes; ++plane) {
        global const float *row = pixelAt(in, plane, in.left, y);
        store(out, plane, x, y, BLOCK_MEANS(COLUMN));
    }
}

// A quadratic B-spline: it has no kinks, never overshoots, and blurs alike wherever in the cell a pixel lies.
INLINE floatv spline(floatv before, floatv own, floatv after, floatv share)
{
    return own + 0.5f * square(1.0f - share) * (before - own) + 0.5f * square(share) * (after - own);
}

// `step` is the size of a pixel in cells.
kernel void enlarge_down(OUTPUT(out), INPUT(in), float step)
{
    FOR_PIXELS(out);
    OPEN(in);
    const float position = (y + 0.5f) * step;
    const int cell = (int)position - (position < 0.0f);
#define CELL_DOWN(index) load(in, plane, x, min(max(cell + index, in.top), in.bottom))
    for (int plane = 0; plane < out.planes; ++plane)
        store(out, plane, x, y, spline(CELL_DOWN(-1), CELL_DOWN(0), CELL_DOWN(1), position - cell));
}

kernel void enlarge_across(OUTPUT(out), INPUT(in), float step)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv position = (toFloat(x + LANE_INDEX) + 0.5f) * step;
    const floatv cell = fastFloor(position);
#define CELL_ACROSS(index) gather(row, withinInt(toInt(cell) + index, in.left, in.right) - in.left)
    for (int plane = 0; plane < out.planes; ++plane) {
        global const float *row = pixelAt(in, plane, in.left, y);
        store(out, plane, x, y, spline(CELL_ACROSS(-1), CELL_ACROSS(0), CELL_ACROSS(1), position - cell));
    }
}
