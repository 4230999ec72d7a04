#include "lib/colour.cl"

kernel void exposure(OUTPUT(out), INPUT(in), float gain)
{
    FOR_PIXELS(out);
    OPEN(in);
    storeRgb(out, x, y, scaleRgb(loadRgb(in, x, y), gain));
}
