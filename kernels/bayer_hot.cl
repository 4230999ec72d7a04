// On the quads of bayer.cl.

#include "lib/camera.cl"

kernel void remove_hot(OUTPUT(out), INPUT(mosaic), float ratio, int companded)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    UNROLL
    for (int plane = 0; plane < 4; ++plane) {
#define SITE(i, j)                                                                                                     \
    load(mosaic, plane ^ (((i) & 1) + ((j) & 1) * 2), x + ((plane % 2 + (i)) >> 1), y + ((plane / 2 + (j)) >> 1))
#define BRIGHTEST_OF(i, j) greater(greater(SITE(i, j), SITE(-i, -j)), greater(SITE(-j, i), SITE(j, -i)))
        const floatv brightest = greater(BRIGHTEST_OF(2, 0), greater(BRIGHTEST_OF(1, 0), BRIGHTEST_OF(1, 1)));
        const floatv mean = 0.25f * (SITE(-2, 0) + SITE(2, 0) + SITE(0, -2) + SITE(0, 2));
        const floatv value = lerp(SITE(0, 0), mean, hotness(SITE(0, 0) + PEDESTAL, brightest + PEDESTAL, ratio));
        store(out, plane, x, y, companded ? compand(value) : value);
    }
}
