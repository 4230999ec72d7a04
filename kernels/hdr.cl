// The steps that pipeline/engine/hdr_steps.h describes.

#include "kernels/shared/display.h"
#include "kernels/shared/hdr.h"
#include "lib/colour.cl"
#include "lib/headroom.cl"

// The place is in the map's pixels, whose centres are at whole numbers.
INLINE floatv mapSample(Image map, int plane, floatv column, floatv row)
{
    const floatv left = fastFloor(column), top = fastFloor(row);
    const intv x = toInt(left), y = toInt(top);
    return lerp(lerp(loadEach(map, plane, x, y), loadEach(map, plane, x + 1, y), column - left),
                lerp(loadEach(map, plane, x, y + 1), loadEach(map, plane, x + 1, y + 1), column - left), row - top);
}

// One of the picture's pixels is `across` by `down` of the map's.
kernel void apply_gain_map(OUTPUT(out), INPUT(in), INPUT(map), float across, float down, GainCoding coding,
                           float weight, Matrix fromWorking, Matrix toWorking)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(map);
    const floatv column = (toFloat(x + LANE_INDEX) + 0.5f) * across - 0.5f, row = (y + 0.5f) * down - 0.5f;
    const Rgb base = transform(fromWorking, loadRgb(in, x, y));
#define SHARE(plane) fastPow(within(mapSample(map, plane, column, row), 0.0f, 1.0f), 1.0f / coding.gamma[plane])
#define GAIN(plane) fastExp2(weight *lerp(coding.low[plane], coding.high[plane], SHARE(plane)))
#define GAINED(value, plane) ((value + coding.baseOffset[plane]) * GAIN(plane) - coding.hdrOffset[plane])
    storeRgb(out, x, y, transform(toWorking, rgb(GAINED(base.r, 0), GAINED(base.g, 1), GAINED(base.b, 2))));
}

// For a display transform that knows nothing of headroom: its picture is taken as if `curve` had made it.
kernel void open_shoulder(OUTPUT(out), INPUT(in), Sigmoid curve, float room)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb shown = loadRgb(in, x, y);
    const floatv level = within(realLuminance(shown), 1e-3f, 1.0f);
    const floatv power = level * curve.offset / (1.0f - level * curve.slope);
    storeRgb(out, x, y, scaleRgb(shown, 1.0f + aboveShoulder(power, room) / level));
}

// The offset keeps the noise near black from counting.
INLINE floatv gainBetween(Rgb plain, Rgb bright)
{
    const float offset = 1.0f / 64.0f;
    return within((greater(largest(bright), 0.0f) + offset) / (greater(largest(plain), 0.0f) + offset), 1.0f / 16.0f,
                  1024.0f);
}

kernel void hdr_colour(OUTPUT(out), INPUT(plain), INPUT(bright))
{
    FOR_PIXELS(out);
    OPEN(plain);
    OPEN(bright);
    const Rgb colour = loadRgb(bright, x, y);
    storeRgb(out, x, y, scaleRgb(colour, 1.0f / gainBetween(loadRgb(plain, x, y), colour)));
}

kernel void hdr_gain(OUTPUT(out), INPUT(plain), INPUT(bright))
{
    FOR_PIXELS(out);
    OPEN(plain);
    OPEN(bright);
    store(out, 0, x, y, gainBetween(loadRgb(plain, x, y), loadRgb(bright, x, y)));
}

// `gain` may be null. What would pass `peak` keeps its colour.
kernel void brighten(OUTPUT(out), INPUT(in), INPUT(gain), float peak, float dimming)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(gain);
    const Rgb colour = loadRgb(in, x, y);
    floatv wanted = 1.0f;
    if (gain.data)
        wanted = load(gain, 0, x, y);
    storeRgb(out, x, y, scaleRgb(colour, dimming * lesser(wanted, peak / greater(largest(colour), 1e-10f))));
}
