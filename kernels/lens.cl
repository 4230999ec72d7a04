#include "kernels/shared/geometry.h"
#include "lib/cubic.cl"

INLINE floatv valueOf(LensTerms p, floatv at)
{
    const floatv high = p.at[5] + at * (p.at[6] + at * (p.at[7] + at * p.at[8]));
    return p.at[0] + at * (p.at[1] + at * (p.at[2] + at * (p.at[3] + at * (p.at[4] + at * high))));
}

kernel void lens_light(OUTPUT(out), INPUT(in), LensAxis axis, LensTerms transmission, float stops, float falloff,
                       Matrix toSensor)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv squared = (square(toFloat(x + LANE_INDEX) - axis.x) + square(y - axis.y)) * axis.unit * axis.unit;
    floatv gain = 1.0f / greater(valueOf(transmission, squared), 1.0f / 32);
    if (stops != 0.0f)
        gain *= fastExp2(stops * fastPow(within(squared, 1e-8f, 1.0f), 0.5f * falloff));
    storeRgb(out, x, y, transform(toSensor, scaleRgb(loadRgb(in, x, y), gain)));
}

// `colour` is premultiplied, and the result is not.
kernel void lens_warp(OUTPUT(out), INPUT(colour), INPUT(alpha), LensAxis axis, LensTerms distortion, LensTerms red,
                      LensTerms blue, Matrix fromSensor)
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    const floatv across = toFloat(x + LANE_INDEX) - axis.x, down = y - axis.y;
    const floatv squared = square(across) + square(down);
    const floatv radius = sqrt(squared) * axis.unit;
    const floatv lean = 2.0f * (axis.tangentialX * across + axis.tangentialY * down);
    const floatv originX = axis.x + (axis.tangentialX * squared + lean * across);
    const floatv originY = axis.y + (axis.tangentialY * squared + lean * down);
    const floatv green = valueOf(distortion, radius);
    const floatv factors[3] = {green * valueOf(red, green * radius), green, green * valueOf(blue, green * radius)};
    floatv values[3];
    for (int plane = 0; plane < 3; ++plane) {
        const Footprint at =
            footprintAt(originX + across * factors[plane], originY + down * factors[plane], out.right - x);
        values[plane] = interpolate(colour, plane, &at);
        if (alpha.data) {
            const floatv coverage = interpolate(alpha, 0, &at);
            values[plane] *= straightening(coverage);
            if (plane == 1)
                store(out, 3, x, y, coverage);
        }
    }
    storeRgb(out, x, y, transform(fromSensor, rgb(values[0], values[1], values[2])));
}
