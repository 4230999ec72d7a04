// What comes before and after the network that denoises a mosaic. Pixels are counted from where its pattern begins.

#include "kernels/shared/denoise_network.h"
#include "lib/camera.cl"
#include "lib/samples.cl"

INLINE int wrapped(int index, int period)
{
    return (index % period + period) % period;
}

INLINE floatv factAt(global const float *sites, int fact, int x, int y)
{
    return loadFloats(sites + (fact * 6 + wrapped(y, 6)) * SITE_SPAN + wrapped(x, 6));
}

// The stored photosite for one that may lie beyond the edges, counted from the window's start.
INLINE int reflected(int index, MosaicAxis axis, int start, int length)
{
    index += axis.origin;
    if (index < 0 || index >= axis.length) {
        const int span = axis.last - axis.first;
        index = axis.last - (int)abs(wrapped(index - axis.first, 2 * span) - span);
    }
    return clamp(index - start, 0, length - 1);
}

kernel void unpack(OUTPUT(out), global const uchar *restrict samples, int type, MosaicRect window, MosaicAxis across,
                   MosaicAxis down, global const float *restrict sites)
{
    FOR_PIXELS(out);
    const size_t start = (size_t)reflected(y, down, window.y, window.height) * window.width;
    const int first = x + across.origin - window.x;
#define INSIDE(lane) rawSample(samples, type, start + first + lane)
#define ANYWHERE(lane) rawSample(samples, type, start + reflected(x + lane, across, window.x, window.width))
    const floatv sample = first >= 0 && first + LANES <= window.width ? FROM_LANES(INSIDE) : FROM_LANES(ANYWHERE);
    const floatv value = (sample - factAt(sites, SiteBlack, x, y)) * factAt(sites, SiteGain, x, y);
    const floatv ceiling = factAt(sites, SiteCeiling, x, y);
    store(out, 0, x, y, within(value, -ceiling, ceiling));
}

// The network works on square roots, in which noise is about as strong at any brightness. Below black they continue by
// symmetry. `black` is the root there.
INLINE floatv toRoot(floatv linear, float black)
{
    const floatv root = sqrt(fabs(linear) + black * black);
    return linear < 0.0f ? 2.0f * black - root : root;
}

INLINE floatv fromRoot(floatv root, float black)
{
    return (root - black) * (fabs(root - black) + 2.0f * black);
}

// A `hotRatio` of 0 leaves hot photosites. The pattern repeats every `period` of them.
kernel void take_roots(OUTPUT(out), INPUT(mosaic), float black, float hotRatio, int period)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
#define SITE(i, j) load(mosaic, 0, x + (i), y + (j))
#define BRIGHTEST_OF(i, j) greater(greater(SITE(i, j), SITE(-i, -j)), greater(SITE(-j, i), SITE(j, -i)))
    floatv value = SITE(0, 0);
    if (hotRatio > 0.0f) {
        const floatv brightest = greater(BRIGHTEST_OF(2, 0), greater(BRIGHTEST_OF(1, 0), BRIGHTEST_OF(1, 1)));
        const floatv mean = 0.25f * (SITE(-period, 0) + SITE(period, 0) + SITE(0, -period) + SITE(0, period));
        // As hotness(), but with a pedestal that suits the noise.
        const floatv ratio = (value + black * black) / (greater(brightest, 0.0f) + black * black);
        const floatv hot = smoothRamp(0.9f * hotRatio, 1.1f * hotRatio, ratio);
        value = lerp(value, lesser(mean, brightest), hot);
    }
    store(out, 0, x, y, toRoot(value, black));
}

// A pixel for each block of `side` x `side` photosites. Where the pattern has a chequerboard of two kinds of block,
// each kind has planes of its own.
kernel void pack_blocks(OUTPUT(out), INPUT(mosaic), int side)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    const int area = side * side;
    const intv isSecond = (x + LANE_INDEX + y) & (out.planes / area - 1);
    for (int site = 0; site < area; ++site) {
        const floatv value = loadEach(mosaic, 0, side * (x + LANE_INDEX) + site % side, side * y + site / side);
        store(out, site, x, y, isSecond != 0 ? 0.0f : value);
        if (out.planes > area)
            store(out, area + site, x, y, isSecond != 0 ? value : 0.0f);
    }
}

// RGB, and as a fourth plane the grain: what was taken from each photosite.
kernel void spread_blocks(OUTPUT(out), INPUT(blocks), INPUT(mosaic), global const float *restrict sites, int side)
{
    FOR_PIXELS(out);
    OPEN(blocks);
    OPEN(mosaic);
    const intv column = min(x + LANE_INDEX, (intv)out.right);
    const intv block = toInt((toFloat(column) + 0.5f) * (1.0f / side));
    const intv index = block + (column - side * block) * blocks.planeStride;
#define CHANNEL(c) gather(pixelAt(blocks, (c * side + y % side) * side, 0, y / side), index)
    const Rgb pixel = rgb(CHANNEL(0), CHANNEL(1), CHANNEL(2));
    storeRgb(out, x, y, pixel);
    const floatv colour = factAt(sites, SiteColour, x, y);
    const floatv own = colour < 0.5f ? pixel.r : colour < 1.5f ? pixel.g : pixel.b;
    store(out, 3, x, y, (load(mosaic, 0, x, y) - own) * factAt(sites, SiteGrain, x, y));
}

INLINE floatv brightestNear(Image in, int plane, int x, int y)
{
#define NEAR(i, j) load(in, plane, x + (i), y + (j))
#define RING(i, j) greater(greater(NEAR(i, j), NEAR(-i, -j)), greater(NEAR(-j, i), NEAR(j, -i)))
    return greater(greater(NEAR(0, 0), RING(4, 0)), RING(2, 2));
}

// To working RGB. `red` and `blue` are the planes of `denoised`, or else the same without fringes. `gains` changes the
// white balance that the network saw to the camera's.
kernel void finish_denoised(OUTPUT(out), INPUT(denoised), INPUT(red), INPUT(blue), float black, float grain,
                            Gains gains, Camera camera)
{
    FOR_PIXELS(out);
    OPEN(denoised);
    OPEN(red);
    OPEN(blue);
    const floatv added = grain * load(denoised, 3, x, y);
#define BALANCED(c, root) lesser(fromRoot(root, black) * gains.of[c], camera.ceiling[c])
    const Rgb balanced = rgb(BALANCED(0, load(red, 0, x, y) + added), BALANCED(1, load(denoised, 1, x, y) + added),
                             BALANCED(2, load(blue, 0, x, y) + added));
    storeRgb(out, x, y,
             toWorkingWithoutFringe(camera, balanced, BALANCED(0, brightestNear(denoised, 0, x, y)),
                                    BALANCED(2, brightestNear(denoised, 2, x, y))));
}
