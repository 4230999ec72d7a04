#include "film/tables.cl"

INLINE Rgb enlarge(Rgb density, global const float4 *cube, TableAxes axes, PrintTiming timing)
{
    const Rgb light = scaleRgb(readCube(cube, axes, density), timing.time);
    return rgb(light.r + timing.preflash.r, light.g + timing.preflash.g, light.b + timing.preflash.b);
}
