#include "lib/colour.cl"

// As in pipeline/operators/lut/lut.cpp. A table of size 0 is absent.
typedef struct {
    int size;
    float low[3], high[3];
} Domain;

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

#define CELL(value, domain, channel) cellOf(value, domain.low[channel], domain.high[channel], domain.size)

INLINE floatv alongLine(global const float *channel, Cell cell)
{
    return lerp(gather(channel, cell.index * 4), gather(channel + 4, cell.index * 4), cell.share);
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

// `entries` holds the line's and then the cube's, four floats each.
kernel void lut(OUTPUT(out), INPUT(in), global const float4 *restrict entries, Domain line, Domain cube,
                Matrix fromWorking, Matrix toWorking, ToneCurve curve, float amount)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb encoded = encodeRgb(curve, transform(fromWorking, loadRgb(in, x, y)));
    Rgb colour = encoded;
    if (line.size > 0) {
        global const float *channels = (global const float *)entries;
        colour = rgb(alongLine(channels, CELL(colour.r, line, 0)), alongLine(channels + 1, CELL(colour.g, line, 1)),
                     alongLine(channels + 2, CELL(colour.b, line, 2)));
    }
    if (cube.size > 0)
        colour = inCube(entries + line.size, cube.size, CELL(colour.r, cube, 0), CELL(colour.g, cube, 1),
                        CELL(colour.b, cube, 2));
    storeRgb(out, x, y, transform(toWorking, decodeRgb(curve, lerpRgb(colour, encoded, 1.0f - amount))));
}
