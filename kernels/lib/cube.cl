// Looking colours up in tables.

#include "lib/colour.cl"

typedef struct {
    intv index;
    floatv share;
} Cell;

INLINE Cell cellOf(floatv value, float low, float high, int size)
{
    const floatv place = within((value - low) / (high - low), 0.0f, 1.0f) * (float)(size - 1);
    const intv index = withinInt(toInt(place), 0, size - 2);
    const Cell cell = {index, place - toFloat(index)};
    return cell;
}

// Tetrahedral interpolation: from a cell's darkest corner to its lightest, along the axes in the order of their shares.
// Greys depend on the diagonal alone. An entry is one load, where its three channels would be three gathers.
INLINE Rgb inCube(global const float4 *entries, int size, Cell r, Cell g, Cell b)
{
    const Rgb shares = rgb(r.share, g.share, b.share);
    const floatv most = largest(shares), least = smallest(shares), middle = r.share + g.share + b.share - most - least;
    const intv red = 1, green = size, blue = size * size;
    const intv first = r.index + g.index * green + b.index * blue, last = first + red + green + blue;
    const intv second = first + (r.share == most ? red : g.share == most ? green : blue);
    const intv third = last - (b.share == least ? blue : g.share == least ? green : red);

    float4 mixed[LANES];
    UNROLL
    for (int lane = 0; lane < LANES; ++lane)
        mixed[lane] = entries[laneOf(first, lane)] * (1.0f - laneOf(most, lane)) +
                      entries[laneOf(second, lane)] * (laneOf(most, lane) - laneOf(middle, lane)) +
                      entries[laneOf(third, lane)] * (laneOf(middle, lane) - laneOf(least, lane)) +
                      entries[laneOf(last, lane)] * laneOf(least, lane);
#define RED(lane) mixed[lane].x
#define GREEN(lane) mixed[lane].y
#define BLUE(lane) mixed[lane].z
    return rgb(FROM_LANES(RED), FROM_LANES(GREEN), FROM_LANES(BLUE));
}
