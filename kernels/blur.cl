#include "lib/image.cl"

kernel void gaussian_down(OUTPUT(out), INPUT(in), global const float *taps, int radius)
{
    FOR_PIXELS(out);
    OPEN(in);
    for (int plane = 0; plane < out.planes; ++plane) {
        floatv sum = taps[0] * load(in, plane, x, y);
        for (int tap = 1; tap <= radius; ++tap)
            sum += taps[tap] * (load(in, plane, x, max(y - tap, in.top)) + load(in, plane, x, min(y + tap, in.bottom)));
        store(out, plane, x, y, sum);
    }
}

kernel void gaussian_across(OUTPUT(out), INPUT(in), global const float *taps, int radius)
{
    FOR_PIXELS(out);
    OPEN(in);
    for (int plane = 0; plane < out.planes; ++plane) {
        floatv sum = taps[0] * load(in, plane, x, y);
        for (int tap = 1; tap <= radius; ++tap)
            sum += taps[tap] * (loadClamped(in, plane, x - tap, y) + loadClamped(in, plane, x + tap, y));
        store(out, plane, x, y, sum);
    }
}
