#include "lib/colour.cl"

kernel void maths(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv value = load(in, 0, x, y);
    store(out, 0, x, y, fastExp2(value));
    store(out, 1, x, y, fastLog2(value));
    store(out, 2, x, y, fastPow(value, 2.4f));
    store(out, 3, x, y, fastCbrt(value));
    store(out, 4, x, y, fastFloor(value));
    store(out, 5, x, y, roughExp2(value));
}
