// The passes of pipeline/operators/film/convolution.h. Pixel i of a level lies over pixels 2i and 2i + 1 of the one
// below.

#include "lib/image.cl"
#include "lib/maths.cl"

INLINE floatv columnSum(Image in, int plane, int x, int y)
{
    return loadClamped(in, plane, x, y - 1) + loadClamped(in, plane, x, y + 2) +
           3.0f * (loadClamped(in, plane, x, y) + loadClamped(in, plane, x, y + 1));
}

// Every other one of the 2 LANES column sums from x on, weighted, plus the ones between them.
INLINE floatv pairSum(Image in, int plane, int x, int y, float evenWeight, float oddWeight)
{
    const floatv first = columnSum(in, plane, x, y);
    const floatv second = columnSum(in, plane, x + LANES, y);
    return evenWeight * evenLanes(first, second) + oddWeight * oddLanes(first, second);
}

// The binomial filter 1 3 3 1, both ways.
kernel void film_halve(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    for (int plane = 0; plane < out.planes; ++plane)
        store(out, plane, x, y,
              pairSum(in, plane, 2 * x - 1, 2 * y, 1.0f / 64.0f, 3.0f / 64.0f) +
                  pairSum(in, plane, 2 * x + 1, 2 * y, 3.0f / 64.0f, 1.0f / 64.0f));
}

// The same filter again, which is bilinear interpolation.
INLINE floatv doubled(Image coarse, int plane, int x, int y)
{
    const int column = (x - 1) >> 1;
    const int row = (y - 1) >> 1;
    const float down = y & 1 ? 0.25f : 0.75f;
    const floatv here = lerp(load(coarse, plane, column, row), load(coarse, plane, column, row + 1), down);
#if LANES == 1
    const floatv next = lerp(load(coarse, plane, column + 1, row), load(coarse, plane, column + 1, row + 1), down);
    return 0.75f * (x & 1 ? here : next) + 0.25f * (x & 1 ? next : here);
#else
// `phase` is 1 for an even x.
#define NEARER(lane, phase) here[(lane + phase + 1) / 2]
#define FURTHER(lane, phase) here[(lane + phase) / 2 + (lane + phase + 1) % 2]
#define ODD_NEARER(lane) NEARER(lane, 0)
#define ODD_FURTHER(lane) FURTHER(lane, 0)
#define EVEN_NEARER(lane) NEARER(lane, 1)
#define EVEN_FURTHER(lane) FURTHER(lane, 1)
    return x & 1 ? 0.75f * FROM_LANES(ODD_NEARER) + 0.25f * FROM_LANES(ODD_FURTHER)
                 : 0.75f * FROM_LANES(EVEN_NEARER) + 0.25f * FROM_LANES(EVEN_FURTHER);
#endif
}

INLINE floatv bothRows(Image in, int plane, int x, int y, int distance, bool nearEdge)
{
    if (nearEdge)
        return loadClamped(in, plane, x, y - distance) + loadClamped(in, plane, x, y + distance);
    return load(in, plane, x, y - distance) + load(in, plane, x, y + distance);
}

INLINE floatv filteredRows(Image in, int plane, int x, int y, int distance, global const float *taps, int radius,
                           bool nearEdge)
{
    const floatv middle = bothRows(in, plane, x, y, distance, nearEdge);
    floatv sum = taps[0] * middle;
#if LANES == 1
    for (int tap = 1; tap <= radius; ++tap)
        sum += taps[tap] * (bothRows(in, plane, x - tap, y, distance, nearEdge) +
                            bothRows(in, plane, x + tap, y, distance, nearEdge));
#else
    // Shifting lanes is quicker than loading each tap from an unaligned address. Sigmas under 2 need at most six.
    const floatv before = bothRows(in, plane, x - LANES, y, distance, nearEdge);
    const floatv after = bothRows(in, plane, x + LANES, y, distance, nearEdge);
    UNROLL
    for (int tap = 1; tap <= 6; ++tap)
        if (radius >= tap)
            sum += taps[tap] * (lanesFrom(before, middle, LANES - tap) + lanesFrom(middle, after, tap));
#endif
    return sum;
}

INLINE floatv filtered(Image in, int plane, int x, int y, global const float *taps, int radius, bool nearEdge)
{
    floatv sum = 0.0f;
    for (int distance = 0; distance <= radius; ++distance)
        sum += filteredRows(in, plane, x, y, distance, taps + distance * (radius + 1), radius, nearEdge);
    return sum;
}

// The sum of `in` filtered (unless the radius is negative), and of the level above and `addend` where they are present.
// Each plane's taps are a quadrant of its filter, with the first row halved because it is read twice.
kernel void film_filter(OUTPUT(out), INPUT(in), global const float *taps, int radius, INPUT(coarse), INPUT(addend))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(coarse);
    OPEN(addend);
    const int reach = LANES == 1 ? radius : LANES;
    const bool nearEdge =
        x - reach < in.left || x + LANES - 1 + reach > in.right || y - radius < in.top || y + radius > in.bottom;
    for (int plane = 0; plane < out.planes; ++plane, taps += (radius + 1) * (radius + 1)) {
        floatv sum =
            nearEdge ? filtered(in, plane, x, y, taps, radius, true) : filtered(in, plane, x, y, taps, radius, false);
        if (coarse.data)
            sum += doubled(coarse, plane, x, y);
        if (addend.data)
            sum += load(addend, plane, x, y);
        store(out, plane, x, y, sum);
    }
}

INLINE floatv narrowlyFiltered(Image in, int plane, int x, int y, global const float *taps, int radius)
{
    const int reach = LANES == 1 ? radius : LANES;
    if (x - reach < in.left || x + LANES - 1 + reach > in.right || y - radius < in.top || y + radius > in.bottom)
        return filtered(in, plane, x, y, taps, radius, true);
    // The usual radii are constants, so that their loops are unrolled.
    if (radius == 1)
        return filtered(in, plane, x, y, taps, 1, false);
    return radius == 2 ? filtered(in, plane, x, y, taps, 2, false) : filtered(in, plane, x, y, taps, radius, false);
}

// `addend` plus up to three RGB images, which are the planes of `in`, each filtered as above.
kernel void film_filter_layers(OUTPUT(out), INPUT(in), INPUT(addend), global const float *taps0, int radius0,
                               global const float *taps1, int radius1, global const float *taps2, int radius2)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(addend);
    for (int plane = 0; plane < 3; ++plane) {
        floatv sum = load(addend, plane, x, y);
        for (int layer = 0; layer < 3; ++layer) {
            global const float *taps = layer == 0 ? taps0 : (layer == 1 ? taps1 : taps2);
            const int radius = layer == 0 ? radius0 : (layer == 1 ? radius1 : radius2);
            if (radius >= 0)
                sum +=
                    narrowlyFiltered(in, 3 * layer + plane, x, y, taps + plane * (radius + 1) * (radius + 1), radius);
        }
        store(out, plane, x, y, sum);
    }
}

// Bilinear. One pixel here spans `step` pixels of `field`.
kernel void film_magnify(OUTPUT(out), INPUT(field), float step)
{
    FOR_PIXELS(out);
    OPEN(field);
    const floatv u = (toFloat(x + LANE_INDEX) + 0.5f) * step - 0.5f;
    const floatv v = (y + 0.5f) * step - 0.5f;
    const floatv left = fastFloor(u);
    const floatv top = fastFloor(v);
    const intv column = toInt(left);
    const intv row = toInt(top);
    for (int plane = 0; plane < out.planes; ++plane) {
        const floatv upper =
            lerp(loadEach(field, plane, column, row), loadEach(field, plane, column + 1, row), u - left);
        const floatv lower =
            lerp(loadEach(field, plane, column, row + 1), loadEach(field, plane, column + 1, row + 1), u - left);
        store(out, plane, x, y, lerp(upper, lower, v - top));
    }
}
