#include "lib/camera.cl"

// Continues the clipped channels of a lamp, by the colours that findLamps() gives for each cell of a coarse grid.
// `fromWorking` leads back to white-balanced camera RGB, in which what has not clipped is as it was recorded.
kernel void continue_lamps(OUTPUT(out), INPUT(in), global const float *restrict lamps, GridAxis across, GridAxis down,
                           Camera camera, Matrix fromWorking)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = loadRgb(in, x, y);
    const Rgb balanced = transform(fromWorking, colour);
    const Rgb filled = withinRgb(filledBy(camera, balanced), 0.0f, 1.0f);
    if (!anyLane(largest(filled) > 0.9f)) {
        storeRgb(out, x, y, colour);
        return;
    }

    const floatv u = within(across.start + across.step * toFloat(x + LANE_INDEX), 0.0f, across.points - 1.0f);
    const float v = clamp(down.start + down.step * (float)y, 0.0f, down.points - 1.0f);
    const intv column = withinInt(toInt(u), 0, across.points - 2);
    const int row = min((int)v, down.points - 2);
    const intv first = 4 * (row * across.points + column);
#define ALONG(offset) lerp(gather(lamps + (offset), first), gather(lamps + (offset) + 4, first), u - toFloat(column))
#define LAMP(part) lerp(ALONG(part), ALONG(part + 4 * across.points), v - (float)row)
    const floatv certainty = LAMP(3);
    const Rgb lamp = withinRgb(scaleRgb(rgb(LAMP(0), LAMP(1), LAMP(2)), 1.0f / greater(certainty, 1e-6f)), 0.01f, 1.0f);

    // Each channel that has not clipped says how bright the lamp is here, and a strong one says it with less noise.
    // Where all have clipped, it is as bright as it takes to clip the weakest.
    const Rgb clipped =
        rgb(smoothRamp(0.9f, 0.98f, filled.r), smoothRamp(0.9f, 0.98f, filled.g), smoothRamp(0.9f, 0.98f, filled.b));
    const Rgb trust = rgb(1.0f - clipped.r, 1.0f - clipped.g, 1.0f - clipped.b);
    const floatv level = (trust.r * filled.r + trust.g * filled.g + trust.b * filled.b + 1e-4f) /
                         (trust.r * lamp.r + trust.g * lamp.g + trust.b * lamp.b + 1e-4f * smallest(lamp));
#define CONTINUED(c, index) lerp(filled.c, greater(filled.c, level *lamp.c), clipped.c) * camera.ceiling[index]
    const Rgb continued = rgb(CONTINUED(r, 0), CONTINUED(g, 1), CONTINUED(b, 2));
    // As anywhere else, it is white by the time that the last channel clips.
    const Rgb faded = lerpRgb(continued, grey(largest(continued) * camera.blownGain), square(square(smallest(filled))));
    storeRgb(out, x, y, lerpRgb(colour, transform(camera.toWorking, faded), certainty * largest(clipped)));
}
