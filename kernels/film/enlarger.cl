#include "film/tables.cl"

typedef struct {
    float time;
    Triple preflash;
} Timing;

INLINE Rgb enlarge(Rgb density, global const float4 *cube, Axes axes, Timing timing)
{
    const Rgb light = scaleRgb(readCube(cube, axes, density), timing.time);
    return rgb(light.r + timing.preflash.r, light.g + timing.preflash.g, light.b + timing.preflash.b);
}
