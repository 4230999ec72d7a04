// Reads an image between its pixels: sharply, and without ringing.

#include "lib/colour.cl"

// The 4 x 4 pixels around a point.
typedef struct {
    intv column, row; // Of the second.
    floatv across[4], down[4];
    // Under a slight turn or stretch, the lanes' columns count up from `left` or one more, and their rows lie between
    // `top` and `bottom`. They can then be read as whole vectors, which is many times quicker than gathering.
    bool isInLine;
    int left, top, right, bottom;
} Footprint;

// Keys's cubic with a = -1/2, for the four pixels around a point that is `t` past the second.
INLINE void cubicWeights(floatv t, floatv *weights)
{
    weights[0] = t * (t * (1.0f - 0.5f * t) - 0.5f);
    weights[1] = t * t * (1.5f * t - 2.5f) + 1.0f;
    weights[2] = t * (t * (2.0f - 1.5f * t) + 0.5f);
    weights[3] = t * t * (0.5f * t - 0.5f);
}

// Pixels lie at whole numbers. The lanes after `lastLane`, which are past the end of a row, may get anything.
INLINE Footprint footprintAt(floatv u, floatv v, int lastLane)
{
    const floatv column = fastFloor(u), row = fastFloor(v);
    Footprint at;
    at.column = toInt(column);
    at.row = toInt(row);
    cubicWeights(u - column, at.across);
    cubicWeights(v - row, at.down);

    lastLane = min(lastLane, LANES - 1);
    at.right = laneOf(at.column, lastLane);
    at.left = min(laneOf(at.column, 0), at.right - lastLane);
    at.top = min(laneOf(at.row, 0), laneOf(at.row, lastLane));
    at.bottom = max(laneOf(at.row, 0), laneOf(at.row, lastLane));
    const uint height = (uint)at.bottom - (uint)at.top;
    const intv strays = (asUint(at.column - LANE_INDEX - at.left) > 1) | (asUint(at.row - at.top) > height);
    at.isInLine = LANES > 1 && height <= LANES && !anyLane(strays & (LANE_INDEX <= lastLane));
    return at;
}

// A filtered value, and the range of the pixels nearest to it.
typedef struct {
    floatv sum, low, high;
} Filtered;

INLINE Filtered filterAcross(const Footprint *at, floatv a, floatv b, floatv c, floatv d)
{
    const Filtered row = {at->across[0] * a + at->across[1] * b + at->across[2] * c + at->across[3] * d, lesser(b, c),
                          greater(b, c)};
    return row;
}

// Held within the four nearest pixels, so that an edge does not ring.
INLINE floatv filterDown(const Footprint *at, Filtered a, Filtered b, Filtered c, Filtered d)
{
    return within(at->down[0] * a.sum + at->down[1] * b.sum + at->down[2] * c.sum + at->down[3] * d.sum,
                  lesser(b.low, c.low), greater(b.high, c.high));
}

INLINE Filtered loadedRow(const Footprint *at, global const float *first)
{
    const intv isShifted = at->column - LANE_INDEX != at->left;
#define TAP(i) (isShifted ? loadFloats(first + i + 1) : loadFloats(first + i))
    return filterAcross(at, TAP(0), TAP(1), TAP(2), TAP(3));
#undef TAP
}

INLINE Filtered gatheredRow(const Footprint *at, Image image, int plane, int j)
{
#define TAP(i) loadEach(image, plane, at->column + i, at->row + j)
    return filterAcross(at, TAP(-1), TAP(0), TAP(1), TAP(2));
#undef TAP
}

INLINE floatv interpolate(Image image, int plane, const Footprint *at)
{
    if (at->isInLine && at->left > image.left && at->right < image.right - 1 && at->top > image.top &&
        at->bottom < image.bottom - 1) {
        global const float *first = pixelAt(image, plane, at->left - 1, at->top - 1);
        Filtered a = loadedRow(at, first), b = loadedRow(at, first += image.stride);
        Filtered c = loadedRow(at, first += image.stride);
        floatv result = 0.0f;
        NO_UNROLL
        for (int row = at->top; row <= at->bottom; ++row) {
            const Filtered d = loadedRow(at, first += image.stride);
            result = at->row == row ? filterDown(at, a, b, c, d) : result;
            a = b;
            b = c;
            c = d;
        }
        foresee(first + image.stride);
        return result;
    }
    Filtered rows[4];
    for (int j = 0; j < 4; ++j)
        rows[j] = gatheredRow(at, image, plane, j - 1);
    return filterDown(at, rows[0], rows[1], rows[2], rows[3]);
}

// The same cubic, at any distance from its middle.
INLINE floatv cubicAt(floatv distance)
{
    const floatv t = lesser(fabs(distance), 2.0f);
    return t < 1.0f ? t * t * (1.5f * t - 2.5f) + 1.0f : -0.5f * (t - 1.0f) * square(t - 2.0f);
}

// As in pipeline/operators/crop/crop.cpp.
#define WIDEST_CUBIC 3.0f

// For a picture that shrinks: the cubic is `wide` and `tall` times as large, so that fine patterns average out instead
// of aliasing. The mean under its middle lobe widens the range that it is held within.
INLINE floatv interpolateShrunk(Image image, int plane, floatv u, floatv v, floatv wide, floatv tall)
{
#define REACH(size) (anyLane(size > 2.0f) ? 6 : anyLane(size > 1.5f) ? 4 : anyLane(size > 1.0f) ? 3 : 2)
    const int across = REACH(wide), down = REACH(tall);
#undef REACH
    const floatv column = fastFloor(u), row = fastFloor(v);
    floatv weights[12], total = 0.0f, middleTotal = 0.0f;
    for (int i = 0; i < 2 * across; ++i) {
        weights[i] = cubicAt((column - u + (float)(i + 1 - across)) / wide);
        total += weights[i];
        middleTotal += greater(weights[i], 0.0f);
    }
    floatv sum = 0.0f, rows = 0.0f, middle = 0.0f, middleRows = 0.0f, low = FLT_MAX, high = -FLT_MAX;
    for (int j = 1 - down; j <= down; ++j) {
        floatv along = 0.0f, middleAlong = 0.0f;
        for (int i = 1 - across; i <= across; ++i) {
            const floatv value = loadEach(image, plane, toInt(column) + i, toInt(row) + j);
            along += weights[i + across - 1] * value;
            middleAlong += greater(weights[i + across - 1], 0.0f) * value;
            if ((uint)(i | j) <= 1) {
                low = lesser(low, value);
                high = greater(high, value);
            }
        }
        const floatv weight = cubicAt((row - v + (float)j) / tall);
        sum += weight * along;
        rows += weight;
        middle += greater(weight, 0.0f) * middleAlong;
        middleRows += greater(weight, 0.0f);
    }
    const floatv mean = middle / (middleTotal * middleRows);
    return within(sum / (total * rows), lesser(low, mean), greater(high, mean));
}

// What makes premultiplied colour straight again, without blowing up where next to nothing is covered.
INLINE floatv straightening(floatv alpha)
{
    return 1.0f / greater(alpha, HIDDEN_ALPHA);
}
