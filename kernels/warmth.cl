#include "lib/colour.cl"

kernel void warmth(OUTPUT(out), INPUT(in), Matrix adaptation)
{
    FOR_PIXELS(out);
    OPEN(in);
    storeRgb(out, x, y, transform(adaptation, loadRgb(in, x, y)));
}
