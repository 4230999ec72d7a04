#include "lib/colour.cl"
#include "lib/samples.cl"

// An unsharp mask of 3 x 3 pixels on the square root of luminance. A neighbour counts by its opacity.
kernel void sharpen_output(OUTPUT(out), INPUT(colour), INPUT(alpha), float amount)
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    const Rgb centre = loadRgb(colour, x, y);
    const floatv own = sqrt(greater(luminance(centre), 0.0f));
    floatv detail = 0.0f, low = own, high = own;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            const int u = x + across, v = y + down;
            const Rgb other =
                rgb(loadClamped(colour, 0, u, v), loadClamped(colour, 1, u, v), loadClamped(colour, 2, u, v));
            floatv tone = sqrt(greater(luminance(other), 0.0f));
            if (alpha.data)
                tone = lerp(own, tone, loadClamped(alpha, 0, u, v));
            detail += (own - tone) * ((across ? 0.25f : 0.5f) * (down ? 0.25f : 0.5f));
            low = lesser(low, tone);
            high = greater(high, tone);
        }
    }
    // Going beyond the neighbours' range is what makes a halo, so that part counts for less.
    const floatv pushed = own + amount * detail;
    const floatv tone = lerp(within(pushed, low, high), pushed, 0.4f);
    storeRgb(out, x, y, scaleRgb(centre, square(within((tone + 0.01f) / (own + 0.01f), 0.5f, 2.0f))));
}

// Martin Roberts's R2 sequence, in integers so that every device has the same. It keeps clear of 0 and 1, so a value
// that is a whole level but for rounding errors stays that level.
INLINE floatv ditherAt(int x, int y)
{
    const uintv turn = asUint(x + LANE_INDEX) * 3242174889u + (uint)y * 2447445414u;
    return 0.03f + toFloat(asInt(turn >> 16)) * (0.94f / 65535.0f);
}

// A pure power curve magnifies the rounding errors of black to a third of a level, so there is no dither down there.
INLINE intv quantise(floatv value, float levels, floatv offset)
{
    const floatv level = within(value, 0.0f, 1.0f) * levels;
    return toInt(level < 0.5f ? level : level + offset);
}

#define STORE_PIXELS(Type, red, green, blue, opacity)                                                                  \
    UNROLL                                                                                                             \
    for (int lane = 0; lane < LANES; ++lane) {                                                                         \
        if (x + lane > colour.right)                                                                                   \
            break;                                                                                                     \
        global Type *pixel = (global Type *)packed + (first + lane) * channels;                                        \
        pixel[0] = laneOf(red, lane);                                                                                  \
        pixel[1] = laneOf(green, lane);                                                                                \
        pixel[2] = laneOf(blue, lane);                                                                                 \
        if (channels == 4)                                                                                             \
            pixel[3] = laneOf(opacity, lane);                                                                          \
    }

// From working RGB to interleaved samples, in rows with no gaps.
kernel void output(INPUT(colour), INPUT(alpha), global uchar *restrict packed, int channels, int sample,
                   Matrix fromWorking, ToneCurve curve, int dithers)
{
    FOR_PIXELS(colour);
    OPEN(alpha);
    Rgb value = transform(fromWorking, loadRgb(colour, x, y));
    floatv opacity = 1.0f;
    if (alpha.data) {
        opacity = load(alpha, 0, x, y);
        if (channels == 3)
            value = lerpRgb(grey(1.0f), value, opacity);
    }
    value = encodeRgb(curve, value);

    const size_t first = (size_t)(y - colour.top) * colourLayout.width + (x - colour.left);
    if (sample == Float32) {
        STORE_PIXELS(float, value.r, value.g, value.b, opacity)
        return;
    }
    const float levels = sample == UInt8 ? 255.0f : 65535.0f;
    // The same for all three channels, so that grey stays grey.
    floatv offset = 0.5f;
    if (dithers && sample == UInt8)
        offset = ditherAt(x, y);
    const intv r = quantise(value.r, levels, offset), g = quantise(value.g, levels, offset);
    const intv b = quantise(value.b, levels, offset), a = quantise(opacity, levels, 0.5f);
    if (sample == UInt8) {
        STORE_PIXELS(uchar, r, g, b, a)
    } else {
        STORE_PIXELS(ushort, r, g, b, a)
    }
}
