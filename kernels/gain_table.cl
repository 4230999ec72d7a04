// A DNG's ProfileGainTableMap: a gain for each place and brightness, with straight lines between its entries.

#include "kernels/shared/gain_table.h"
#include "lib/colour.cl"

typedef struct {
    intv before, after;
    floatv share;
} Between;

INLINE Between between(floatv index, int count, int stride)
{
    const floatv inside = within(index, 0.0f, (float)(count - 1));
    const intv before = withinInt(toInt(inside), 0, count - 1);
    const Between result = {before * stride, withinInt(before + 1, 0, count - 1) * stride, inside - toFloat(before)};
    return result;
}

kernel void apply_gains(OUTPUT(out), INPUT(in), global const float *restrict gains, GainTable table)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = loadRgb(in, x, y);
    const Rgb wide = transform(table.fromWorking, colour);
    floatv brightness = within(table.weights[0] * wide.r + table.weights[1] * wide.g + table.weights[2] * wide.b +
                                   table.weights[3] * smallest(wide) + table.weights[4] * largest(wide),
                               0.0f, 1.0f);
    if (table.gamma != 1.0f)
        brightness = fastPow(brightness, table.gamma);

    const Between level = between(brightness * (float)table.levels, table.levels, 1);
    const Between column =
        between(table.across.start + table.across.step * toFloat(x + LANE_INDEX), table.across.points, table.levels);
    const Between row =
        between(table.down.start + table.down.step * (float)y, table.down.points, table.levels * table.across.points);
#define AT(first) lerp(gather(gains, (first) + level.before), gather(gains, (first) + level.after), level.share)
#define ALONG(first) lerp(AT((first) + column.before), AT((first) + column.after), column.share)
    storeRgb(out, x, y, scaleRgb(colour, lerp(ALONG(row.before), ALONG(row.after), row.share)));
}
