// Luis Sanz Rodríguez's Ratio Corrected Demosaicing, on the quads of bayer.cl.
//
// A work-item handles whole quads, so each of its vectors holds photosites of one colour. Positions (i, j) are in
// photosites from the quad's red one, and are all constants once the helpers are inlined.

#include "lib/camera.cl"

#define TINY 1e-5f

// The planes of the guide: at all four sites, how much better it is to interpolate across than down; at red and blue,
// the same for the rising against the falling diagonal, and the local brightness.
enum { Across = 0, Rising = 4, Brightness = 6 };

typedef struct {
    int x, y;
    Image mosaic, guide;
    Image green;    // At red and at blue sites.
    Image opposite; // Blue at red sites, and red at blue ones.
} Quad;

INLINE floatv atSite(Quad quad, Image image, int first, int i, int j)
{
    return load(image, first + (j & 1) * 2 + (i & 1), quad.x + (i >> 1), quad.y + (j >> 1));
}

INLINE floatv atRedOrBlue(Quad quad, Image image, int first, int i, int j)
{
    return load(image, first + (i & 1), quad.x + (i >> 1), quad.y + (j >> 1));
}

INLINE floatv raw(Quad quad, int i, int j)
{
    return atSite(quad, quad.mosaic, 0, i, j);
}

INLINE floatv greenAt(Quad quad, int i, int j)
{
    return (i ^ j) & 1 ? raw(quad, i, j) : atRedOrBlue(quad, quad.green, 0, i, j);
}

// The energy of a high-pass filter that a constant colour difference does not excite, along (di, dj).
INLINE floatv roughness(Quad quad, int i, int j, int di, int dj)
{
    floatv sum = 1e-10f;
    UNROLL
    for (int centre = -1; centre <= 1; ++centre) {
#define ALONG(step) raw(quad, i + (centre + (step)) * di, j + (centre + (step)) * dj)
        sum += square(ALONG(-3) + ALONG(3) - ALONG(-1) - ALONG(1) - 3.0f * (ALONG(-2) + ALONG(2)) + 6.0f * ALONG(0));
#undef ALONG
    }
    return sum;
}

INLINE floatv shareOf(floatv part, floatv other)
{
    return part / (part + other);
}

kernel void find_directions(OUTPUT(out), INPUT(mosaic))
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    const Quad quad = {x, y, mosaic};
    UNROLL
    for (int site = 0; site < 4; ++site) {
        const int i = site % 2, j = site / 2;
        store(out, Across + site, x, y, shareOf(roughness(quad, i, j, 0, 1), roughness(quad, i, j, 1, 0)));
    }
    UNROLL
    for (int k = 0; k < 2; ++k) {
        store(out, Rising + k, x, y, shareOf(roughness(quad, k, k, 1, 1), roughness(quad, k, k, 1, -1)));
        const floatv sides = raw(quad, k - 1, k) + raw(quad, k + 1, k) + raw(quad, k, k - 1) + raw(quad, k, k + 1);
        const floatv corners =
            raw(quad, k - 1, k - 1) + raw(quad, k + 1, k - 1) + raw(quad, k - 1, k + 1) + raw(quad, k + 1, k + 1);
        store(out, Brightness + k, x, y, raw(quad, k, k) + 0.5f * sides + 0.25f * corners);
    }
}

// A site's own vote or its diagonal neighbours', whichever is the more decided. The method switches between the two;
// a short blend keeps a last-bit difference between devices from flipping a pixel.
INLINE floatv moreDecided(floatv own, floatv around)
{
    return lerp(own, around, within((fabs(around - 0.5f) - fabs(own - 0.5f)) * 8.0f + 0.5f, 0.0f, 1.0f));
}

#define VOTE(at, first, i, j)                                                                                          \
    moreDecided(at(quad, quad.guide, first, i, j),                                                                     \
                0.25f * (at(quad, quad.guide, first, i - 1, j - 1) + at(quad, quad.guide, first, i + 1, j - 1) +       \
                         at(quad, quad.guide, first, i - 1, j + 1) + at(quad, quad.guide, first, i + 1, j + 1)))

// An estimate from one side, and how rough the way there is.
typedef struct {
    floatv value, gradient;
} Side;

INLINE floatv smootherOf(Side first, Side second)
{
    return lerp(first.value, second.value, shareOf(first.gradient, second.gradient));
}

INLINE Side greenFrom(Quad quad, int k, int di, int dj)
{
#define ALONG(step) raw(quad, k + (step) * di, k + (step) * dj)
    const floatv here = atRedOrBlue(quad, quad.guide, Brightness, k, k);
    const floatv there = atRedOrBlue(quad, quad.guide, Brightness, k + 2 * di, k + 2 * dj);
    const Side side = {ALONG(1) * 2.0f * shareOf(here, there),
                       TINY + fabs(ALONG(1) - ALONG(-1)) + fabs(ALONG(0) - ALONG(2)) + fabs(ALONG(1) - ALONG(3)) +
                           fabs(ALONG(2) - ALONG(4))};
    return side;
#undef ALONG
}

kernel void fill_green(OUTPUT(out), INPUT(mosaic), INPUT(guide))
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    OPEN(guide);
    const Quad quad = {x, y, mosaic, guide};
    UNROLL
    for (int k = 0; k < 2; ++k) {
        const floatv down = smootherOf(greenFrom(quad, k, 0, -1), greenFrom(quad, k, 0, 1));
        const floatv across = smootherOf(greenFrom(quad, k, -1, 0), greenFrom(quad, k, 1, 0));
        store(out, k, x, y, lerp(down, across, VOTE(atSite, Across, k, k)));
    }
}

// Red (channel 0) or blue (1) at a red or blue site.
INLINE floatv colourAt(Quad quad, int channel, int i, int j)
{
    return (i & 1) == channel ? raw(quad, i, j) : atRedOrBlue(quad, quad.opposite, 0, i, j);
}

// The channel's difference from green at the neighbour in the direction (di, dj).
INLINE Side differenceFrom(Quad quad, int channel, int i, int j, int di, int dj)
{
#define ALONG(step) colourAt(quad, channel, i + (step) * di, j + (step) * dj)
    const Side side = {ALONG(1) - greenAt(quad, i + di, j + dj),
                       TINY + fabs(ALONG(1) - ALONG(-1)) + fabs(ALONG(1) - ALONG(3)) +
                           fabs(greenAt(quad, i, j) - greenAt(quad, i + 2 * di, j + 2 * dj))};
    return side;
#undef ALONG
}

INLINE floatv differenceAlong(Quad quad, int channel, int i, int j, int di, int dj)
{
    return smootherOf(differenceFrom(quad, channel, i, j, -di, -dj), differenceFrom(quad, channel, i, j, di, dj));
}

kernel void fill_opposite(OUTPUT(out), INPUT(mosaic), INPUT(guide), INPUT(green))
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    OPEN(guide);
    OPEN(green);
    const Quad quad = {x, y, mosaic, guide, green};
    UNROLL
    for (int k = 0; k < 2; ++k) {
        const floatv difference = lerp(differenceAlong(quad, 1 - k, k, k, 1, 1),
                                       differenceAlong(quad, 1 - k, k, k, 1, -1), VOTE(atRedOrBlue, Rising, k, k));
        store(out, k, x, y, greenAt(quad, k, k) + difference);
    }
}

INLINE floatv channelAt(Quad quad, int channel, int i, int j)
{
    if (i == j)
        return colourAt(quad, channel, i, j);
    return raw(quad, i, j) + lerp(differenceAlong(quad, channel, i, j, 0, 1),
                                  differenceAlong(quad, channel, i, j, 1, 0), VOTE(atSite, Across, i, j));
}

// Of red (channel 0) or blue (1), within two quads.
INLINE floatv brightestNear(Quad quad, int channel)
{
#define RING(i, j) greater(greater(SITE(i, j), SITE(-i, -j)), greater(SITE(-j, i), SITE(j, -i)))
#define SITE(i, j) raw(quad, channel + i, channel + j)
    return expand(greater(greater(SITE(0, 0), RING(4, 0)), RING(2, 2)));
#undef SITE
#undef RING
}

INLINE Rgb pixelOf(Quad quad, int i, int j)
{
    return expandRgb(rgb(channelAt(quad, 0, i, j), greenAt(quad, i, j), channelAt(quad, 1, i, j)));
}

// Fills in red and blue at the green sites, and writes the quads out as pixels of working RGB. `recorded` is
// the mosaic before any fringes were removed, which alone tells what has clipped.
kernel void finish_quads(OUTPUT(out), INPUT(mosaic), INPUT(recorded), INPUT(guide), INPUT(green), INPUT(opposite),
                         Camera camera)
{
    OPEN(out);
    OPEN(mosaic);
    OPEN(guide);
    OPEN(green);
    OPEN(opposite);
    OPEN(recorded);
    const int x = out.left + (int)get_global_id(0) * LANES * 2;
    const int y = out.top + (int)get_global_id(1) * 2;
    if (x > out.right || y > out.bottom)
        return;
    const Quad quad = {x / 2, y / 2, mosaic, guide, green, opposite};
    const Quad unmoved = {x / 2, y / 2, recorded};
    const floatv red = brightestNear(unmoved, 0), blue = brightestNear(unmoved, 1);
    UNROLL
    for (int j = 0; j < 2; ++j) {
        const Rgb even = toWorkingWithoutFringe(camera, pixelOf(quad, 0, j), red, blue);
        const Rgb odd = toWorkingWithoutFringe(camera, pixelOf(quad, 1, j), red, blue);
        storeInterleaved(pixelAt(out, 0, x, y + j), even.r, odd.r);
        storeInterleaved(pixelAt(out, 1, x, y + j), even.g, odd.g);
        storeInterleaved(pixelAt(out, 2, x, y + j), even.b, odd.b);
    }
}
