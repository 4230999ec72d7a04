#include "kernels/shared/lut.h"
#include "lib/cube.cl"

#define CELL(value, domain, channel) cellOf(value, domain.low[channel], domain.high[channel], domain.size)

INLINE floatv alongLine(global const float *channel, Cell cell)
{
    return lerp(gather(channel, cell.index * 4), gather(channel + 4, cell.index * 4), cell.share);
}

// `entries` holds the line's and then the cube's, four floats each.
kernel void lut(OUTPUT(out), INPUT(in), global const float4 *restrict entries, LutDomain line, LutDomain cube,
                Matrix fromWorking, Matrix toWorking, ToneCurve curve, float amount)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb encoded = encodeRgb(curve, transform(fromWorking, loadRgb(in, x, y)));
    Rgb colour = encoded;
    if (line.size > 0) {
        global const float *channels = (global const float *)entries;
        colour = rgb(alongLine(channels, CELL(colour.r, line, 0)), alongLine(channels + 1, CELL(colour.g, line, 1)),
                     alongLine(channels + 2, CELL(colour.b, line, 2)));
    }
    if (cube.size > 0)
        colour = inCube(entries + line.size, cube.size, CELL(colour.r, cube, 0), CELL(colour.g, cube, 1),
                        CELL(colour.b, cube, 2));
    storeRgb(out, x, y, transform(toWorking, decodeRgb(curve, lerpRgb(colour, encoded, 1.0f - amount))));
}
