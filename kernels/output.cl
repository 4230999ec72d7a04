#include "lib/colour.cl"
#include "lib/samples.cl"

INLINE intv quantise(floatv value, float levels)
{
    return toInt(within(value, 0.0f, 1.0f) * levels + 0.5f);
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
                   Matrix fromWorking, ToneCurve curve)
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
    const intv r = quantise(value.r, levels), g = quantise(value.g, levels), b = quantise(value.b, levels);
    const intv a = quantise(opacity, levels);
    if (sample == UInt8) {
        STORE_PIXELS(uchar, r, g, b, a)
    } else {
        STORE_PIXELS(ushort, r, g, b, a)
    }
}
