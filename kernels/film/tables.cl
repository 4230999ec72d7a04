// Look-ups in the tables of pipeline/operators/film/tables.h.

#include "kernels/shared/film.h"
#include "lib/colour.cl"

#define LOG10_OF_2 0.30103f

typedef struct {
    intv index; // Of the lower of two entries.
    floatv share;
} Place;

INLINE Place placeAmong(floatv position, int count)
{
    position = within(position, 0.0f, count - 1.0f);
    const intv index = withinInt(toInt(position), 0, count - 2);
    const Place place = {index, position - toFloat(index)};
    return place;
}

INLINE Place placeOn(TableAxes axes, int channel, floatv value)
{
    return placeAmong(value * axes.scale[channel] + axes.offset[channel], axes.count);
}

INLINE floatv between(global const float *table, Place place)
{
    return lerp(gather(table, place.index), gather(table + 1, place.index), place.share);
}

INLINE Rgb readCurves(global const float *curves, TableAxes axes, Rgb at)
{
    return rgb(between(curves, placeOn(axes, 0, at.r)), between(curves + axes.count, placeOn(axes, 1, at.g)),
               between(curves + 2 * axes.count, placeOn(axes, 2, at.b)));
}

// A table of triples is interpolated lane by lane, a whole entry at a time: that takes far fewer loads than gathers.
INLINE Rgb fromEntries(const float4 entries[LANES])
{
#define FIRST(lane) entries[lane].x
#define SECOND(lane) entries[lane].y
#define THIRD(lane) entries[lane].z
    return rgb(FROM_LANES(FIRST), FROM_LANES(SECOND), FROM_LANES(THIRD));
}

INLINE float8 twoEntries(global const float4 *first)
{
    return (float8)(first[0], first[1]);
}

INLINE float8 blendPairs(float8 from, float8 to, float share)
{
    return from + (to - from) * share;
}

INLINE float4 blendHalves(float8 pair, float share)
{
    return pair.lo + (pair.hi - pair.lo) * share;
}

// The light that three dye densities let through, as some three sensitivities see it.
INLINE Rgb readCube(global const float4 *cube, TableAxes axes, Rgb density)
{
    const Place cyan = placeOn(axes, 0, density.r);
    const Place magenta = placeOn(axes, 1, density.g);
    const Place yellow = placeOn(axes, 2, density.b);
    const intv corner = (cyan.index * CUBE_SIZE + magenta.index) * CUBE_SIZE + yellow.index;
    float4 entries[LANES];
    UNROLL
    for (int lane = 0; lane < LANES; ++lane) {
        global const float4 *thin = cube + laneOf(corner, lane);
        global const float4 *dense = thin + CUBE_SIZE * CUBE_SIZE;
        const float share = laneOf(cyan.share, lane);
        const float8 pair = blendPairs(blendPairs(twoEntries(thin), twoEntries(dense), share),
                                       blendPairs(twoEntries(thin + CUBE_SIZE), twoEntries(dense + CUBE_SIZE), share),
                                       laneOf(magenta.share, lane));
        entries[lane] = blendHalves(pair, laneOf(yellow.share, lane));
    }
    const Rgb stops = fromEntries(entries);
    return rgb(fastExp2(stops.r), fastExp2(stops.g), fastExp2(stops.b));
}

// Where an exposure falls on a characteristic curve.
INLINE Rgb logExposure(Rgb exposure, float gamma)
{
    return scaleRgb(rgb(fastLog2(exposure.r + 1e-10f), fastLog2(exposure.g + 1e-10f), fastLog2(exposure.b + 1e-10f)),
                    gamma * LOG10_OF_2);
}
