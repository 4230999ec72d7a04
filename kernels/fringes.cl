// Moves the red and blue of a Bayer mosaic to where green is, on the quads of bayer.cl. Their photosites are too far
// apart to interpolate between, so as in Emil Martinec's correction only their differences from green are moved.

#include "kernels/shared/geometry.h"
#include "lib/camera.cl"
#include "lib/cubic.cl"

typedef struct {
    floatv x, y;
} Offset;

// From where green shows a thing to where red (k = 0) or blue (1) does.
INLINE Offset shiftAt(FringeShifts shifts, int k, intv x, int y)
{
    const floatv across = toFloat(x) - shifts.axis.x, down = y - shifts.axis.y;
    const floatv squared = (square(across) + square(down)) * shifts.axis.unit * shifts.axis.unit;
    const floatv factor = shifts.terms[2 * k] + shifts.terms[2 * k + 1] * squared;
    const Offset shift = {within(across * factor, -shifts.largest, shifts.largest),
                          within(down * factor, -shifts.largest, shifts.largest)};
    return shift;
}

// The same at that colour's photosite in each quad.
INLINE Offset shiftOf(FringeShifts shifts, int k, int x, int y)
{
    return shiftAt(shifts, k, 2 * (x + LANE_INDEX) + k, 2 * y + k);
}

// A shift changes so slowly that all lanes can read the same taps around this one, with one tap to spare.
INLINE int middleTap(floatv position)
{
    const float middle = laneOf(position, LANES / 2);
    return (int)(middle + (middle < 0.0f ? -0.5f : 0.5f));
}

// Green at every other photosite of every other row.
typedef struct {
    global const float *first;
    int stride;
} Greens;

// From (i, j) on, in photosites from the quad's red one.
INLINE Greens greensFrom(Image mosaic, Image green, int x, int y, int i, int j)
{
    const bool isRecorded = (i ^ j) & 1;
    const Greens greens = {isRecorded ? pixelAt(mosaic, 1 + (j & 1), x + (i >> 1), y + (j >> 1))
                                      : pixelAt(green, i & 1, x + (i >> 1), y + (j >> 1)),
                           isRecorded ? mosaic.stride : green.stride};
    return greens;
}

// Red and blue, each less the green of the thing that it shows.
kernel void subtract_green(OUTPUT(out), INPUT(mosaic), INPUT(green), FringeShifts shifts)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    OPEN(green);
    UNROLL
    for (int k = 0; k < 2; ++k) {
        const Offset shift = shiftOf(shifts, k, x, y);
        const int column = middleTap(-shift.x) - 2, row = middleTap(-shift.y) - 2;
        Greens greens[4];
        UNROLL
        for (int site = 0; site < 4; ++site)
            greens[site] = greensFrom(mosaic, green, x, y, k + column + site % 2, k + row + site / 2);
        floatv weights[5], sum = 0.0f;
        UNROLL
        for (int i = 0; i < 5; ++i)
            weights[i] = cubicAt(shift.x + (float)(column + i));
        UNROLL
        for (int j = 0; j < 5; ++j) {
            floatv along = 0.0f;
            UNROLL
            for (int i = 0; i < 5; ++i) {
                const Greens own = greens[j % 2 * 2 + i % 2];
                along += weights[i] * loadFloats(own.first + j / 2 * own.stride + i / 2);
            }
            sum += cubicAt(shift.y + (float)(row + j)) * along;
        }
        store(out, k, x, y, load(mosaic, 3 * k, x, y) - sum);
    }
}

INLINE floatv tentAt(floatv distance)
{
    return greater(1.0f - fabs(distance), 0.0f);
}

kernel void add_green(OUTPUT(out), INPUT(mosaic), INPUT(green), INPUT(differences), FringeShifts shifts,
                      float redCeiling, float blueCeiling)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    OPEN(green);
    OPEN(differences);
    UNROLL
    for (int k = 0; k < 2; ++k) {
        const Offset shift = shiftOf(shifts, k, x, y);
        const floatv across = 0.5f * shift.x, down = 0.5f * shift.y;
        const int column = middleTap(across), row = middleTap(down);
        floatv sum = load(green, k, x, y);
        UNROLL
        for (int j = -1; j <= 1; ++j) {
            floatv along = 0.0f;
            UNROLL
            for (int i = -1; i <= 1; ++i)
                along += tentAt(across - (float)(column + i)) * load(differences, k, x + column + i, y + row + j);
            sum += tentAt(down - (float)(row + j)) * along;
        }
        store(out, 3 * k, x, y, lesser(sum, compand(k == 0 ? redCeiling : blueCeiling)));
        store(out, 1 + k, x, y, load(mosaic, 1 + k, x, y));
    }
}

// For a picture that has every colour at every pixel: its red and its blue, read from where they show each thing.
kernel void align_channels(OUTPUT(out), INPUT(in), FringeShifts shifts)
{
    FOR_PIXELS(out);
    OPEN(in);
    UNROLL
    for (int k = 0; k < 2; ++k) {
        const Offset shift = shiftAt(shifts, k, x + LANE_INDEX, y);
        const int column = middleTap(shift.x) - 2, row = middleTap(shift.y) - 2;
        floatv weights[5], sum = 0.0f;
        UNROLL
        for (int i = 0; i < 5; ++i)
            weights[i] = cubicAt((float)(column + i) - shift.x);
        UNROLL
        for (int j = 0; j < 5; ++j) {
            floatv along = 0.0f;
            UNROLL
            for (int i = 0; i < 5; ++i)
                along += weights[i] * load(in, 2 * k, x + column + i, y + row + j);
            sum += cubicAt((float)(row + j) - shift.y) * along;
        }
        store(out, k, x, y, sum);
    }
}
