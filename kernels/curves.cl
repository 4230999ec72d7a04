#include "kernels/shared/colour.h"
#include "lib/tone.cl"

// The sum of what each piece has risen by: exact, and on a processor quicker than a table. What lies outside 0 to 1,
// such as a colour beyond sRGB, keeps its distance.
INLINE floatv curved(global const float *pieces, int first, int end, floatv value)
{
    if (first == end)
        return value;
    floatv sum = pieces[first] + (value - within(value, 0.0f, 1.0f));
    for (int piece = first + 1; piece < end; piece += 5) {
        const floatv t = within((value - pieces[piece]) * pieces[piece + 1], 0.0f, 1.0f);
        sum += t * (pieces[piece + 2] + t * (pieces[piece + 3] + t * pieces[piece + 4]));
    }
    return sum;
}

kernel void curves(OUTPUT(out), INPUT(in), global const float *restrict pieces, CurveStarts starts, ToneCurve encoding)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = encodeRgb(encoding, toSrgb(loadRgb(in, x, y)));

    // The middle channel keeps its proportion between the other two, and so the colour its hue.
    const floatv low = smallest(colour), high = largest(colour);
    const floatv newLow = curved(pieces, starts.at[0], starts.at[1], low);
    const floatv stretch = (curved(pieces, starts.at[0], starts.at[1], high) - newLow) / greater(high - low, 1e-10f);
    const Rgb each = rgb(curved(pieces, starts.at[1], starts.at[2], newLow + (colour.r - low) * stretch),
                         curved(pieces, starts.at[2], starts.at[3], newLow + (colour.g - low) * stretch),
                         curved(pieces, starts.at[3], starts.at[4], newLow + (colour.b - low) * stretch));
    storeRgb(out, x, y, fromSrgb(decodeRgb(encoding, each)));
}
