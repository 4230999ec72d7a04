#include "lib/colour.cl"
#include "lib/samples.cl"

#define NO_UNROLL _Pragma("nounroll")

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
    NO_UNROLL                                                                                                          \
    for (int lane = 0; lane < min(LANES, colour.right + 1 - x); ++lane) {                                              \
        global Type *pixel = (global Type *)packed + (first + lane) * channels;                                        \
        pixel[0] = laneOf(red, lane);                                                                                  \
        pixel[1] = laneOf(green, lane);                                                                                \
        pixel[2] = laneOf(blue, lane);                                                                                 \
        if (channels == 4)                                                                                             \
            pixel[3] = laneOf(opacity, lane);                                                                          \
    }

// Stores a whole vector of 8-bit pixels at once, and says whether it could.
INLINE bool storeBytes(global uchar *first, int channels, uintv pixels)
{
#ifdef __ENDIAN_LITTLE__
    if (channels == 4) {
        typedef uintv __attribute__((aligned(4))) Unaligned;
        *(global Unaligned *)first = pixels;
        return true;
    }
#if LANES > 1
    typedef uchar16 __attribute__((aligned(1))) Sixteen;
    typedef uchar8 __attribute__((aligned(1))) Eight;
#if LANES == 8
    const uint8 eights[] = {pixels};
#else
    const uint8 eights[] = {pixels.lo, pixels.hi};
#endif
    UNROLL
    for (int part = 0; part < LANES / 8; ++part, first += 24) {
        const uchar16 left = as_uchar16(eights[part].lo), right = as_uchar16(eights[part].hi);
        *(global Sixteen *)first = (uchar16)(left.s01245689, left.sacde, right.s0124);
        *(global Eight *)(first + 16) = right.s5689acde;
    }
    return true;
#endif
#endif
    return false;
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
        else // Hidden colours were made up for the filters, and black compresses better.
            value = scaleRgb(value, opacity > HIDDEN_ALPHA ? (floatv)1.0f : (floatv)0.0f);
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
    if (sample == UInt16) {
        STORE_PIXELS(ushort, r, g, b, a)
    } else if (x + LANES - 1 > colour.right ||
               !storeBytes(packed + first * channels, channels, asUint(r | g << 8 | b << 16) | asUint(a) << 24)) {
        STORE_PIXELS(uchar, r, g, b, a)
    }
}
