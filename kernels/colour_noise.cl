// A pyramid of luminance and two chromas, rebuilt from the top. Each level predicts the next one's chroma from that
// level's own luminance, as in He and Sun's fast guided filter, so colour stays within luminance's edges. What the
// prediction misses is kept as far as it stands out of the noise, by Breiman's garrote.

#include "kernels/shared/colour_noise.h"
#include "lib/colour.cl"

// The planes of a level's model, in which chroma is slope times luminance plus offset.
enum { Slope = 0, Offset = 2, Kept = 4 };

typedef struct {
    floatv y, u, v;
} Pixel;

typedef struct {
    floatv u, v;
} Chroma;

// The weights of u u, u v and v v in a chroma's energy, which is 1 on average for noise.
typedef struct {
    floatv uu, uv, vv;
} Metric;

typedef struct {
    floatv even, odd;
} Pair;

INLINE Chroma chroma(floatv u, floatv v)
{
    const Chroma both = {u, v};
    return both;
}

INLINE Pixel pixel(floatv y, floatv u, floatv v)
{
    const Pixel all = {y, u, v};
    return all;
}

INLINE Pixel loadPixel(Image image, int x, int y)
{
    return pixel(load(image, 0, x, y), load(image, 1, x, y), load(image, 2, x, y));
}

INLINE Pixel pixelOf(Matrix toBasis, Rgb colour)
{
    const Rgb turned = transform(toBasis, colour);
    return pixel(turned.r, turned.g, turned.b);
}

// Twice LANES pixels from x on. An image's padding has room for them.
INLINE Pair loadPair(Image image, int plane, int x, int y)
{
    const floatv first = load(image, plane, x, y), second = load(image, plane, x + LANES, y);
    const Pair pair = {evenLanes(first, second), oddLanes(first, second)};
    return pair;
}

// The variance of the camera's channels at a colour. Shading has multiplied the noise along with the light.
INLINE Rgb varianceAt(ChromaLevel level, Image shading, intv x, int y, Pixel colour)
{
    floatv gain = 1.0f;
    if (shading.data)
        gain = loadEach(shading, 0, toInt(toFloat(x) * level.cellsX), (int)(y * level.cellsY));
    const floatv green = colour.y - level.luminance[0] * colour.u - level.luminance[2] * colour.v;
#define VARIANCE(c, value) (gain * (level.shot[c] * greater(value, 0.0f) + gain * level.read[c]) + 1e-14f)
    return rgb(VARIANCE(0, green + colour.u), VARIANCE(1, green), VARIANCE(2, green + colour.v));
#undef VARIANCE
}

// Mahalanobis's, for chroma less slope times luminance.
INLINE Metric metricOf(ChromaLevel level, Rgb variance, Chroma slope)
{
    const Rgb u =
        rgb(1.0f - slope.u * level.luminance[0], -1.0f - slope.u * level.luminance[1], -slope.u * level.luminance[2]);
    const Rgb v =
        rgb(-slope.v * level.luminance[0], -1.0f - slope.v * level.luminance[1], 1.0f - slope.v * level.luminance[2]);
#define COVARIANCE(p, q) (p.r * q.r * variance.r + p.g * q.g * variance.g + p.b * q.b * variance.b)
    const floatv uu = COVARIANCE(u, u), uv = 0.99f * COVARIANCE(u, v), vv = COVARIANCE(v, v);
#undef COVARIANCE
    const floatv scale = 0.5f / greater(uu * vv - uv * uv, 1e-30f);
    const Metric metric = {vv * scale, -2.0f * uv * scale, uu * scale};
    return metric;
}

INLINE floatv energyOf(Metric metric, Chroma detail)
{
    return within(detail.u * (metric.uu * detail.u + metric.uv * detail.v) + metric.vv * detail.v * detail.v, 0.0f,
                  1e12f);
}

// The share of the detail that goes.
INLINE floatv removed(ChromaLevel level, floatv energy)
{
    return level.threshold / greater(energy, level.threshold);
}

// A surface's chroma follows its luminance, except where that is lost in the noise.
INLINE Chroma slopeOf(ChromaLevel level, Rgb variance, Pixel colour)
{
    const floatv noise = weigh(variance, level.luminance[0] * level.luminance[0],
                               level.luminance[1] * level.luminance[1], level.luminance[2] * level.luminance[2]);
    const floatv light = greater(colour.y, 0.0f);
    const floatv inverse = light / (light * light + 10.0f * noise);
    return chroma(within(colour.u * inverse, -20.0f, 20.0f), within(colour.v * inverse, -20.0f, 20.0f));
}

INLINE void storeModel(Image model, int x, int y, ChromaLevel level, Image shading, Pixel noisy, Chroma detail,
                       floatv share)
{
    const Pixel clean = pixel(noisy.y, noisy.u - share * detail.u, noisy.v - share * detail.v);
    const Chroma slope = slopeOf(level, varianceAt(level, shading, x + LANE_INDEX, y, clean), clean);
    store(model, Slope, x, y, slope.u);
    store(model, Slope + 1, x, y, slope.v);
    store(model, Offset, x, y, clean.u - slope.u * clean.y);
    store(model, Offset + 1, x, y, clean.v - slope.v * clean.y);
    store(model, Kept, x, y, 1.0f - share);
}

// For an int or an intv.
#define MIRRORED(index, length) min(max(index, -1 - (index)), 2 * (length) - 1 - (index))

// The means of 2 x 2 blocks, through a matrix. The grid is anchored to the picture, so it is the same in every tile.
// Beyond `width` and `height`, unless those are 0, the picture is mirrored.
kernel void halve(OUTPUT(out), INPUT(in), Matrix matrix, int width, int height)
{
    FOR_PIXELS(out);
    OPEN(in);
#define ROW(index) min(max(height > 0 ? MIRRORED(index, height) : (index), in.top), in.bottom)
    const int upper = ROW(2 * y), lower = ROW(2 * y + 1);
#undef ROW
    floatv sums[3];
    if (2 * x >= in.left && 2 * min(x + LANES - 1, out.right) < in.right) {
        UNROLL
        for (int plane = 0; plane < 3; ++plane) {
            const Pair first = loadPair(in, plane, 2 * x, upper), second = loadPair(in, plane, 2 * x, lower);
            sums[plane] = (first.even + second.even) + (first.odd + second.odd);
        }
    } else {
        const intv left = 2 * (x + LANE_INDEX);
        const intv even = width > 0 ? MIRRORED(left, width) : left,
                   odd = width > 0 ? MIRRORED(left + 1, width) : left + 1;
        UNROLL
        for (int plane = 0; plane < 3; ++plane)
            sums[plane] = (loadEach(in, plane, even, upper) + loadEach(in, plane, even, lower)) +
                          (loadEach(in, plane, odd, upper) + loadEach(in, plane, odd, lower));
    }
    storeRgb(out, x, y, transform(matrix, scaleRgb(rgb(sums[0], sums[1], sums[2]), 0.25f)));
}

// The top level has only its own 3 x 3 means to go by.
kernel void model_top(OUTPUT(out), INPUT(in), INPUT(shading), ChromaLevel level)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(shading);
    Pixel mean = pixel(0.0f, 0.0f, 0.0f);
    UNROLL
    for (int tap = 0; tap < 9; ++tap) {
        const Pixel each = loadPixel(in, x + tap % 3 - 1, y + tap / 3 - 1);
        mean = pixel(mean.y + each.y * (1.0f / 9), mean.u + each.u * (1.0f / 9), mean.v + each.v * (1.0f / 9));
    }
    const Pixel own = loadPixel(in, x, y);
    const Rgb variance = varianceAt(level, shading, x + LANE_INDEX, y, mean);
    const Chroma slope = slopeOf(level, variance, mean);
    const Chroma detail =
        chroma(own.u - mean.u - slope.u * (own.y - mean.y), own.v - mean.v - slope.v * (own.y - mean.y));
    storeModel(out, x, y, level, shading, own, detail,
               removed(level, energyOf(metricOf(level, variance, slope), detail)));
}

// A work-item of the next two kernels has the 2 x 2 pixels under each of its vector's pixels of the model.
#define FOR_QUADS(name)                                                                                                \
    OPEN(name);                                                                                                        \
    const int x = name.left / 2 + (int)get_global_id(0) * LANES;                                                       \
    const int y = name.top / 2 + (int)get_global_id(1);                                                                \
    if (2 * x > name.right || 2 * y > name.bottom)                                                                     \
    return

// Bilinear, for the upper (0) or the lower (1) two pixels of a quad.
INLINE Pair enlarged(Image model, int plane, int x, int y, int row)
{
#define COLUMN(i) (0.75f * load(model, plane, x + i, y) + 0.25f * load(model, plane, x + i, y + 2 * row - 1))
    const floatv middle = 0.75f * COLUMN(0);
    const Pair pair = {middle + 0.25f * COLUMN(-1), middle + 0.25f * COLUMN(1)};
    return pair;
#undef COLUMN
}

// What the model does not predict of one chroma.
INLINE Pair missed(Image model, int axis, int x, int y, int row, Pair light, Pair own)
{
    const Pair slope = enlarged(model, Slope + axis, x, y, row), offset = enlarged(model, Offset + axis, x, y, row);
    const Pair pair = {own.even - slope.even * light.even - offset.even, own.odd - slope.odd * light.odd - offset.odd};
    return pair;
}

// Under detail that the level above has kept, finer detail is likelier to be real too, and counts for more.
INLINE Metric metricUnder(Image model, Image above, Image shading, int x, int y, ChromaLevel level)
{
    const floatv light = load(above, 0, x, y);
    const Chroma slope = chroma(load(model, Slope, x, y), load(model, Slope + 1, x, y));
    const Pixel colour =
        pixel(light, slope.u * light + load(model, Offset, x, y), slope.v * light + load(model, Offset + 1, x, y));
    const Metric plain = metricOf(level, varianceAt(level, shading, 2 * (x + LANE_INDEX), 2 * y, colour), slope);
    const floatv boost = 1.0f + 8.0f * load(model, Kept, x, y);
    const Metric metric = {plain.uu * boost, plain.uv * boost, plain.vv * boost};
    return metric;
}

// Writes what the model of the level `above` misses of this one's two chromas, and the energy of that.
kernel void find_detail(OUTPUT(out), INPUT(in), INPUT(model), INPUT(above), INPUT(shading), ChromaLevel level)
{
    FOR_QUADS(out);
    OPEN(in);
    OPEN(model);
    OPEN(above);
    OPEN(shading);
    const Metric metric = metricUnder(model, above, shading, x, y, level);
    UNROLL
    for (int row = 0; row < 2; ++row) {
#define PAIR(plane) loadPair(in, plane, 2 * x, 2 * y + row)
        const Pair light = PAIR(0);
        const Pair u = missed(model, 0, x, y, row, light, PAIR(1)), v = missed(model, 1, x, y, row, light, PAIR(2));
#undef PAIR
        storeInterleaved(pixelAt(out, 0, 2 * x, 2 * y + row), u.even, u.odd);
        storeInterleaved(pixelAt(out, 1, 2 * x, 2 * y + row), v.even, v.odd);
        storeInterleaved(pixelAt(out, 2, 2 * x, 2 * y + row), energyOf(metric, chroma(u.even, v.even)),
                         energyOf(metric, chroma(u.odd, v.odd)));
    }
}

kernel void model_level(OUTPUT(out), INPUT(in), INPUT(detail), INPUT(shading), ChromaLevel level)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(detail);
    OPEN(shading);
#define ROW(j) (load(detail, 2, x - 1, y + j) + 2.0f * load(detail, 2, x, y + j) + load(detail, 2, x + 1, y + j))
    const floatv energy = (ROW(-1) + 2.0f * ROW(0) + ROW(1)) * (1.0f / 16);
#undef ROW
    storeModel(out, x, y, level, shading, loadPixel(in, x, y), chroma(load(detail, 0, x, y), load(detail, 1, x, y)),
               removed(level, energy));
}

// The finest level, from working RGB to working RGB. Only chroma is taken away, so luminance stays as it is.
kernel void finish_chroma(OUTPUT(out), INPUT(in), INPUT(model), INPUT(above), INPUT(shading), ChromaLevel level,
                          Matrix toBasis, Matrix fromBasis)
{
    FOR_QUADS(out);
    OPEN(in);
    OPEN(model);
    OPEN(above);
    OPEN(shading);
    const Metric metric = metricUnder(model, above, shading, x, y, level);
    UNROLL
    for (int row = 0; row < 2; ++row) {
#define PAIR(plane) loadPair(in, plane, 2 * x, min(2 * y + row, in.bottom))
        const Pair colour[3] = {PAIR(0), PAIR(1), PAIR(2)};
#undef PAIR
        const Pixel even = pixelOf(toBasis, rgb(colour[0].even, colour[1].even, colour[2].even));
        const Pixel odd = pixelOf(toBasis, rgb(colour[0].odd, colour[1].odd, colour[2].odd));
        const Pair light = {even.y, odd.y}, ownU = {even.u, odd.u}, ownV = {even.v, odd.v};
        const Pair u = missed(model, 0, x, y, row, light, ownU), v = missed(model, 1, x, y, row, light, ownV);
        const floatv evenShare = removed(level, energyOf(metric, chroma(u.even, v.even)));
        const floatv oddShare = removed(level, energyOf(metric, chroma(u.odd, v.odd)));
        UNROLL
        for (int plane = 0; plane < 3; ++plane) {
            const float byU = fromBasis.m[3 * plane + 1], byV = fromBasis.m[3 * plane + 2];
            storeInterleaved(pixelAt(out, plane, 2 * x, 2 * y + row),
                             colour[plane].even - evenShare * (byU * u.even + byV * v.even),
                             colour[plane].odd - oddShare * (byU * u.odd + byV * v.odd));
        }
    }
}
