#include "kernels/shared/develop.h"
#include "lib/colour.cl"

kernel void copy(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    for (int plane = 0; plane < out.planes; ++plane)
        store(out, plane, x, y, loadClamped(in, plane, x, y));
}

kernel void premultiply(OUTPUT(out), INPUT(colour), INPUT(alpha))
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    storeRgb(out, x, y, scaleRgb(loadRgb(colour, x, y), load(alpha, 0, x, y)));
}

kernel void unpremultiply(OUTPUT(out), INPUT(colour), INPUT(alpha))
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    const floatv coverage = load(alpha, 0, x, y);
    storeRgb(out, x, y, scaleRgb(loadRgb(colour, x, y), 1.0f / greater(coverage, HIDDEN_ALPHA)));
    store(out, 3, x, y, within(coverage, 0.0f, 1.0f));
}

kernel void fill_hidden(OUTPUT(out), INPUT(colour), INPUT(alpha), INPUT(hidden))
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    OPEN(hidden);
    const floatv coverage = load(alpha, 0, x, y);
    for (int plane = 0; plane < 3; ++plane) {
        floatv other = 0.0f;
        if (hidden.data)
            other = load(hidden, plane, x, y);
        // Divided by next to no alpha, a cubic's overshoot would be a spark.
        const floatv own = load(colour, plane, x, y);
        store(out, plane, x, y, coverage > 1e-3f ? own : coverage > HIDDEN_ALPHA ? lesser(own, 2.0f * other) : other);
    }
}

kernel void orient(OUTPUT(out), INPUT(in), Reorientation turn)
{
    FOR_PIXELS(out);
    OPEN(in);
    intv column = turn.transpose ? (intv)y : x + LANE_INDEX;
    intv row = turn.transpose ? x + LANE_INDEX : (intv)y;
    if (turn.lastX >= 0)
        column = turn.lastX - column;
    if (turn.lastY >= 0)
        row = turn.lastY - row;
    for (int plane = 0; plane < out.planes; ++plane)
        store(out, plane, x, y, loadEach(in, plane, column, row));
}
