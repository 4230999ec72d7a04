#include "lib/camera.cl"

// Evens out white-balanced camera RGB, and takes it to working RGB. Clipping is judged before the gain.
kernel void shade(OUTPUT(out), INPUT(in), global const float *restrict gains, GridAxis across, GridAxis down,
                  Camera camera)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv u = across.start + across.step * toFloat(x + LANE_INDEX);
    const float v = down.start + down.step * (float)y;
    const intv column = withinInt(toInt(u), 0, across.points - 2);
    const int row = clamp((int)v, 0, down.points - 2);
    const intv first = 3 * (row * across.points + column);
#define ALONG(offset) lerp(gather(gains + (offset), first), gather(gains + (offset) + 3, first), u - toFloat(column))
#define GAIN(channel) lerp(ALONG(channel), ALONG(channel + 3 * across.points), v - (float)row)
    const Rgb balanced = loadRgb(in, x, y);
    const Rgb even = rgb(balanced.r * GAIN(0), balanced.g * GAIN(1), balanced.b * GAIN(2));
    storeRgb(out, x, y, transform(camera.toWorking, withHighlights(camera, even, filledBy(camera, balanced))));
}
