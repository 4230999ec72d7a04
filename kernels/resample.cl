// Each table has a column for each output pixel of its axis: the first input pixel, then `taps` weights.
// A result is held within the range of all but the `outer` taps at each end, so that edges do not ring.

#include "lib/image.cl"

typedef struct {
    floatv sum, low, high;
} Filtered;

INLINE Filtered addTap(Filtered filtered, floatv value, floatv weight, bool isInner)
{
    filtered.sum += value * weight;
    if (isInner) {
        filtered.low = lesser(filtered.low, value);
        filtered.high = greater(filtered.high, value);
    }
    return filtered;
}

kernel void resample_down(OUTPUT(out), INPUT(in), global const float *table, int taps, int outer)
{
    FOR_PIXELS(out);
    OPEN(in);
    global const float *column = table + y - out.top;
    const int first = (int)column[0];
    for (int plane = 0; plane < out.planes; ++plane) {
        Filtered filtered = {0.0f, FLT_MAX, -FLT_MAX};
        for (int tap = 0; tap < taps; ++tap) {
            const floatv value = load(in, plane, x, min(max(first + tap, in.top), in.bottom));
            filtered =
                addTap(filtered, value, column[(tap + 1) * outLayout.height], tap >= outer && tap < taps - outer);
        }
        store(out, plane, x, y, within(filtered.sum, filtered.low, filtered.high));
    }
}

kernel void resample_across(OUTPUT(out), INPUT(in), global const float *table, int taps, int outer)
{
    FOR_PIXELS(out);
    OPEN(in);
    global const float *column = table + x - out.left;
    const intv first = toInt(loadFloats(column));
    for (int plane = 0; plane < out.planes; ++plane) {
        Filtered filtered = {0.0f, FLT_MAX, -FLT_MAX};
        for (int tap = 0; tap < taps; ++tap) {
            const floatv weight = loadFloats(column + (tap + 1) * outLayout.width);
            filtered =
                addTap(filtered, loadEach(in, plane, first + tap, y), weight, tap >= outer && tap < taps - outer);
        }
        store(out, plane, x, y, within(filtered.sum, filtered.low, filtered.high));
    }
}
