#include "lib/colour.cl"

typedef struct {
    float x, y;         // Where in the layer the picture's first pixel falls.
    float cosine, sine; // Times the layer's pixels for each of the picture's.
    float magnification;
} Mapping;

typedef struct {
    int width, height;
} Size;

// Keys's cubic with a = -1/2, for the four pixels around a point that is `t` past the second.
INLINE void cubicWeights(floatv t, floatv *weights)
{
    weights[0] = t * (t * (1.0f - 0.5f * t) - 0.5f);
    weights[1] = t * t * (1.5f * t - 2.5f) + 1.0f;
    weights[2] = t * (t * (2.0f - 1.5f * t) + 0.5f);
    weights[3] = t * t * (0.5f * t - 0.5f);
}

// Held within the four nearest pixels, so that a logo's edge does not ring.
INLINE floatv interpolate(Image image, int plane, intv column, intv row, const floatv *across, const floatv *down)
{
    floatv sum = 0.0f, low = FLT_MAX, high = -FLT_MAX;
    for (int j = 0; j < 4; ++j) {
        UNROLL
        for (int i = 0; i < 4; ++i) {
            const floatv value = loadEach(image, plane, column + i - 1, row + j - 1);
            sum += across[i] * down[j] * value;
            if (i % 3 != 0 && j % 3 != 0) {
                low = lesser(low, value);
                high = greater(high, value);
            }
        }
    }
    return within(sum, low, high);
}

// The share of a picture's pixel that lies within the layer's edges along one axis.
INLINE floatv covered(floatv position, int length, float magnification)
{
    return within(lesser(position + 0.5f, length - 0.5f - position) * magnification + 0.5f, 0.0f, 1.0f);
}

// `colour` is premultiplied, and the result is not.
kernel void place(OUTPUT(out), INPUT(colour), INPUT(alpha), Mapping mapping, Size size)
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    const floatv xs = toFloat(x + LANE_INDEX);
    const floatv u = mapping.x + mapping.cosine * xs + mapping.sine * y;
    const floatv v = mapping.y + mapping.cosine * y - mapping.sine * xs;
    const floatv coverage =
        covered(u, size.width, mapping.magnification) * covered(v, size.height, mapping.magnification);
    const bool linesUp =
        mapping.cosine == 1.0f && mapping.sine == 0.0f && mapping.x == (int)mapping.x && mapping.y == (int)mapping.y;

    floatv values[4] = {0.0f, 0.0f, 0.0f, 1.0f};
    if (anyLane(coverage > 0.0f)) {
        const floatv column = fastFloor(u), row = fastFloor(v);
        floatv across[4], down[4];
        cubicWeights(u - column, across);
        cubicWeights(v - row, down);
        for (int plane = 0; plane < (alpha.data ? 4 : 3); ++plane) {
            const Image image = plane < 3 ? colour : alpha;
            values[plane] = linesUp ? loadClamped(image, plane % 3, x + (int)mapping.x, y + (int)mapping.y)
                                    : interpolate(image, plane % 3, toInt(column), toInt(row), across, down);
        }
    }
    storeRgb(out, x, y, scaleRgb(rgb(values[0], values[1], values[2]), 1.0f / greater(values[3], 1e-3f)));
    store(out, 3, x, y, values[3] * coverage);
}
