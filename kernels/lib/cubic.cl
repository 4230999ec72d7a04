// Reads an image between its pixels: sharply, and without ringing.

#include "lib/colour.cl"

// The 4 x 4 pixels around a point.
typedef struct {
    intv column, row; // Of the second.
    floatv across[4], down[4];
} Footprint;

// Keys's cubic with a = -1/2, for the four pixels around a point that is `t` past the second.
INLINE void cubicWeights(floatv t, floatv *weights)
{
    weights[0] = t * (t * (1.0f - 0.5f * t) - 0.5f);
    weights[1] = t * t * (1.5f * t - 2.5f) + 1.0f;
    weights[2] = t * (t * (2.0f - 1.5f * t) + 0.5f);
    weights[3] = t * t * (0.5f * t - 0.5f);
}

// Pixels lie at whole numbers.
INLINE Footprint footprintAt(floatv u, floatv v)
{
    const floatv column = fastFloor(u), row = fastFloor(v);
    Footprint footprint;
    footprint.column = toInt(column);
    footprint.row = toInt(row);
    cubicWeights(u - column, footprint.across);
    cubicWeights(v - row, footprint.down);
    return footprint;
}

// Held within the four nearest pixels, so that an edge does not ring.
INLINE floatv interpolate(Image image, int plane, const Footprint *at)
{
    // Under a slight turn or stretch, most vectors read neighbouring pixels of one row, and need no gathering.
    const int column = laneOf(at->column, 0), row = laneOf(at->row, 0);
    const bool inLine = LANES > 1 && column > image.left && column < image.right - LANES && row > image.top &&
                        row < image.bottom - 1 && !anyLane((at->column - LANE_INDEX != column) | (at->row != row));
    floatv sum = 0.0f, low = FLT_MAX, high = -FLT_MAX;
    for (int j = 0; j < 4; ++j) {
        floatv values[4];
        if (inLine) {
            UNROLL
            for (int i = 0; i < 4; ++i)
                values[i] = load(image, plane, column + i - 1, row + j - 1);
        } else {
            UNROLL
            for (int i = 0; i < 4; ++i)
                values[i] = loadEach(image, plane, at->column + i - 1, at->row + j - 1);
        }
        sum += at->down[j] * (at->across[0] * values[0] + at->across[1] * values[1] + at->across[2] * values[2] +
                              at->across[3] * values[3]);
        if (j == 1 || j == 2) {
            low = lesser(low, lesser(values[1], values[2]));
            high = greater(high, greater(values[1], values[2]));
        }
    }
    return within(sum, low, high);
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
