// A mosaic is held as four planes of quads: red, the green beside it, the green below it, and blue.

#include "lib/camera.cl"
#include "lib/samples.cl"

// Mirrors about the first and the last photosite, which keeps an index even or odd.
INLINE int mirrored(int index, int length)
{
    index = abs(index);
    if (index >= length)
        index = abs(2 * (length - 1) - index);
    return index < length ? index : min(index & 1, length - 1);
}

// Every other sample of the row that starts at `start`, from `first` on.
INLINE floatv loadAlternate(global const uchar *samples, int sample, size_t start, int first, int width)
{
#if LANES > 1 && defined(__ENDIAN_LITTLE__)
    // Each lane takes two samples as one number.
    typedef uintv __attribute__((aligned(2))) Unaligned;
    if (first >= 0 && first + 2 * LANES <= width) {
        if (sample == UInt16)
            return toFloat(asInt(*(global const Unaligned *)((global const ushort *)samples + start + first) & 0xffff));
        global const float *floats = (global const float *)samples + start + first;
        return evenLanes(loadFloats(floats), loadFloats(floats + LANES));
    }
#endif
#define SAMPLE(lane) rawSample(samples, sample, start + mirrored(first + 2 * lane, width))
    return FROM_LANES(SAMPLE);
#undef SAMPLE
}

kernel void unpack(OUTPUT(out), global const uchar *restrict samples, int sample, MosaicRect window, Camera camera,
                   int companded)
{
    FOR_PIXELS(out);
    UNROLL
    for (int plane = 0; plane < 4; ++plane) {
        const size_t start = (size_t)mirrored(2 * y + plane / 2 - window.y, window.height) * window.width;
        const int site = plane < 2 ? plane : 5 - plane;
        const floatv value =
            balance(camera, site, loadAlternate(samples, sample, start, 2 * x + plane % 2 - window.x, window.width));
        store(out, plane, x, y, companded ? compand(value) : value);
    }
}

// Red and blue lie off the quad's centre, towards opposite corners: this interpolates one to it.
INLINE floatv centred(Image mosaic, int plane, int x, int y, int towards)
{
    return 0.5625f * load(mosaic, plane, x, y) +
           0.1875f * (load(mosaic, plane, x + towards, y) + load(mosaic, plane, x, y + towards)) +
           0.0625f * load(mosaic, plane, x + towards, y + towards);
}

kernel void bin(OUTPUT(out), INPUT(mosaic), Camera camera)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    const floatv green = 0.5f * (load(mosaic, 1, x, y) + load(mosaic, 2, x, y));
    storeRgb(out, x, y, cameraToWorking(camera, rgb(centred(mosaic, 0, x, y, 1), green, centred(mosaic, 3, x, y, -1))));
}
