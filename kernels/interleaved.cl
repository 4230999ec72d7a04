#include "lib/camera.cl"
#include "lib/samples.cl"

// From interleaved samples, in rows with no gaps. NaN becomes 0, and infinity merely very bright.
kernel void unpack(OUTPUT(out), global const uchar *restrict samples, int sample)
{
    FOR_PIXELS(out);
    const size_t first = ((size_t)(y - out.top) * outLayout.width + (x - out.left)) * out.planes;
    const intv offsets = withinInt(LANE_INDEX, 0, out.right - x) * out.planes;
    for (int plane = 0; plane < out.planes; ++plane) {
        floatv value;
        if (sample == UInt8) {
#define BYTE(lane) (float)samples[first + plane + laneOf(offsets, lane)]
            value = FROM_LANES(BYTE) * (1.0f / 255.0f);
        } else if (sample == UInt16) {
#define WORD(lane) (float)((global const ushort *)samples)[first + plane + laneOf(offsets, lane)]
            value = FROM_LANES(WORD) * (1.0f / 65535.0f);
        } else {
            value = gather((global const float *)samples + first + plane, offsets);
            value = value == value ? within(value, -BRIGHTEST, BRIGHTEST) : 0.0f;
        }
        store(out, plane, x, y, value);
    }
}

// `in` is grey or RGB. Alpha, if there is any, becomes a fourth plane.
kernel void linearise(OUTPUT(out), INPUT(in), INPUT(alpha), ToneCurve curve, Matrix toWorking)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(alpha);
    const Rgb encoded = in.planes == 1 ? grey(load(in, 0, x, y)) : loadRgb(in, x, y);
    const Rgb linear = withinRgb(decodeRgb(curve, encoded), -BRIGHTEST, BRIGHTEST);
    storeRgb(out, x, y, transform(toWorking, linear));
    if (alpha.data)
        store(out, 3, x, y, within(load(alpha, 0, x, y), 0.0f, 1.0f));
}

kernel void develop_camera(OUTPUT(out), INPUT(in), float fullScale, Camera camera)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb samples = scaleRgb(loadRgb(in, x, y), fullScale);
    const Rgb balanced =
        rgb(balance(camera, 0, samples.r), balance(camera, 1, samples.g), balance(camera, 2, samples.b));
    storeRgb(out, x, y, cameraToWorking(camera, balanced));
}
