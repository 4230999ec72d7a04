// The X-Trans demosaic. A pixel's colour is estimated four times, each time as if an edge ran through it in another
// direction, by the filters of pipeline/develop/kriging.cpp. The estimates that are smoothest along their own direction
// win, and a last pass evens out the colour between neighbours of like brightness.

#include "lib/camera.cl"
#include "lib/samples.cl"

INLINE int phaseOf(int index)
{
    return (index % 6 + 6) % 6;
}

// Red 0, green 1 or blue 2.
INLINE floatv coloursAt(global const float *colours, int x, int y)
{
    return loadFloats(colours + phaseOf(y) * XTRANS_SPAN + phaseOf(x));
}

INLINE floatv byColour(floatv colour, floatv red, floatv green, floatv blue)
{
    return colour < 0.5f ? red : colour < 1.5f ? green : blue;
}

// The pixel that has these differences from green, and the photosite's value in its own channel.
INLINE Rgb through(floatv value, floatv colour, floatv red, floatv blue)
{
    const floatv green = value - byColour(colour, red, 0.0f, blue);
    return rgb(green + red, green, green + blue);
}

// Beyond the edges, the nearest whole pattern repeats.
INLINE int repeated(int index, int length)
{
    index = index < 0 ? phaseOf(index) : index >= length ? length - 6 + phaseOf(index - length) : index;
    return clamp(index, 0, length - 1);
}

kernel void unpack(OUTPUT(out), global const uchar *restrict samples, int type, MosaicRect window,
                   global const float *restrict colours, Camera camera)
{
    FOR_PIXELS(out);
    const size_t start = (size_t)repeated(y - window.y, window.height) * window.width;
    const int first = x - window.x;
#define INSIDE(lane) rawSample(samples, type, start + first + lane)
#define ANYWHERE(lane) rawSample(samples, type, start + repeated(first + lane, window.width))
    const floatv sample = first >= 0 && first + LANES <= window.width ? FROM_LANES(INSIDE) : FROM_LANES(ANYWHERE);
    store(out, 0, x, y,
          compand(byColour(coloursAt(colours, x, y), balance(camera, 0, sample), balance(camera, 1, sample),
                           balance(camera, 2, sample))));
}

kernel void remove_hot(OUTPUT(out), INPUT(mosaic), global const float *restrict colours, float ratio)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    floatv brightest = 0.0f;
    UNROLL
    for (int tap = 0; tap < 25; ++tap)
        if (tap != 12)
            brightest = greater(brightest, load(mosaic, 0, x + tap % 5 - 2, y + tap / 5 - 2));
    floatv value = load(mosaic, 0, x, y);
    const floatv hot = hotness(square(value), square(brightest), ratio);
    if (anyLane(hot > 0.0f)) {
        floatv sum = 0.0f, count = 1e-10f;
        for (int tap = 0; tap < 25; ++tap) {
            const int i = x + tap % 5 - 2, j = y + tap / 5 - 2;
            const floatv weight = tap == 12 ? 0.0f : 1.0f;
            const floatv alike = coloursAt(colours, i, j) == coloursAt(colours, x, y) ? weight : 0.0f;
            sum += alike * load(mosaic, 0, i, j);
            count += alike;
        }
        value = lerp(value, sum / count, hot);
    }
    store(out, 0, x, y, value);
}

// RGB for each direction. The filters give red and blue less green.
kernel void estimate(OUTPUT(out), INPUT(mosaic), global const float *restrict colours,
                     global const float *restrict filters)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    const int side = 2 * XTRANS_RADIUS + 1;
    filters += phaseOf(y) * side * side * 2 * XTRANS_DIRECTIONS * XTRANS_SPAN + phaseOf(x);
    floatv sums[2 * XTRANS_DIRECTIONS];
    UNROLL
    for (int k = 0; k < 2 * XTRANS_DIRECTIONS; ++k)
        sums[k] = 0.0f;
    for (int j = -XTRANS_RADIUS; j <= XTRANS_RADIUS; ++j) {
        UNROLL
        for (int i = -XTRANS_RADIUS; i <= XTRANS_RADIUS; ++i) {
            const floatv value = load(mosaic, 0, x + i, y + j);
            UNROLL
            for (int k = 0; k < 2 * XTRANS_DIRECTIONS; ++k, filters += XTRANS_SPAN)
                sums[k] += value * loadFloats(filters);
        }
    }
    UNROLL
    for (int k = 0; k < XTRANS_DIRECTIONS; ++k) {
        const Rgb pixel = through(load(mosaic, 0, x, y), coloursAt(colours, x, y), sums[2 * k], sums[2 * k + 1]);
        store(out, 3 * k, x, y, pixel.r);
        store(out, 3 * k + 1, x, y, pixel.g);
        store(out, 3 * k + 2, x, y, pixel.b);
    }
}

// How much each estimate bends along its direction: in colour, and far less in brightness.
kernel void find_roughness(OUTPUT(out), INPUT(estimates))
{
    FOR_PIXELS(out);
    OPEN(estimates);
    UNROLL
    for (int k = 0; k < XTRANS_DIRECTIONS; ++k) {
        // As `directions` in pipeline/develop/xtrans.cpp.
        const int i = k == 1 ? 0 : k == 3 ? -1 : 1, j = k == 0 ? 0 : 1;
#define BEND(plane)                                                                                                    \
    (load(estimates, plane, x - i, y - j) + load(estimates, plane, x + i, y + j) - 2.0f * load(estimates, plane, x, y))
        const Rgb bend = rgb(BEND(3 * k), BEND(3 * k + 1), BEND(3 * k + 2));
        const floatv mean = (bend.r + bend.g + bend.b) * (1.0f / 3.0f);
        store(out, k, x, y,
              square(bend.r - mean) + square(bend.g - mean) + square(bend.b - mean) + 0.1f * square(mean));
    }
}

// The planes of the blend.
enum { RedLessGreen, BlueLessGreen, Brightness };

kernel void blend(OUTPUT(out), INPUT(estimates), INPUT(roughness))
{
    FOR_PIXELS(out);
    OPEN(estimates);
    OPEN(roughness);
    Rgb sum = grey(0.0f);
    floatv total = 0.0f;
    UNROLL
    for (int k = 0; k < XTRANS_DIRECTIONS; ++k) {
        floatv around = 1e-5f;
        UNROLL
        for (int tap = 0; tap < 9; ++tap)
            around += load(roughness, k, x + tap % 3 - 1, y + tap / 3 - 1);
        const floatv weight = 1.0f / square(around);
        sum.r += weight * load(estimates, 3 * k, x, y);
        sum.g += weight * load(estimates, 3 * k + 1, x, y);
        sum.b += weight * load(estimates, 3 * k + 2, x, y);
        total += weight;
    }
    const Rgb pixel = scaleRgb(sum, 1.0f / total);
    store(out, RedLessGreen, x, y, pixel.r - pixel.g);
    store(out, BlueLessGreen, x, y, pixel.b - pixel.g);
    store(out, Brightness, x, y, (pixel.r + pixel.g + pixel.b) * (1.0f / 3.0f));
}

kernel void finish_pixels(OUTPUT(out), INPUT(blended), INPUT(mosaic), global const float *restrict colours,
                          Camera camera)
{
    FOR_PIXELS(out);
    OPEN(blended);
    OPEN(mosaic);
    const float likeness = 0.03f;
    floatv red = 0.0f, blue = 0.0f, total = 0.0f;
    UNROLL
    for (int tap = 0; tap < 9; ++tap) {
        const int i = x + tap % 3 - 1, j = y + tap / 3 - 1;
        const floatv step = load(blended, Brightness, i, j) - load(blended, Brightness, x, y);
        const floatv weight = 1.0f / (likeness * likeness + square(step));
        red += weight * load(blended, RedLessGreen, i, j);
        blue += weight * load(blended, BlueLessGreen, i, j);
        total += weight;
    }
    const Rgb pixel = through(load(mosaic, 0, x, y), coloursAt(colours, x, y), red / total, blue / total);
    // Every row and column of six has both colours, so a cross finds them on each side.
    floatv nearRed = 0.0f, nearBlue = 0.0f;
    UNROLL
    for (int tap = 0; tap < 22; ++tap) {
        const int step = tap / 2 - 5, i = x + step * (tap % 2), j = y + step * (1 - tap % 2);
        const floatv colour = coloursAt(colours, i, j), value = load(mosaic, 0, i, j);
        nearRed = greater(nearRed, byColour(colour, value, 0.0f, 0.0f));
        nearBlue = greater(nearBlue, byColour(colour, 0.0f, 0.0f, value));
    }
    storeRgb(out, x, y, toWorkingWithoutFringe(camera, expandRgb(pixel), expand(nearRed), expand(nearBlue)));
}

// A pixel for each 2 x 2 block, from the 6 x 6 photosites around it. Its filters repeat every three pixels.
kernel void bin(OUTPUT(out), INPUT(mosaic), global const float *restrict filters, Camera camera)
{
    FOR_PIXELS(out);
    OPEN(mosaic);
    filters += y % 3 * 36 * 3 * XTRANS_SPAN + x % 3;
    Rgb sum = grey(0.0f);
    for (int j = -2; j < 4; ++j) {
        UNROLL
        for (int i = -2; i < 4; ++i, filters += 3 * XTRANS_SPAN) {
            global const float *first = pixelAt(mosaic, 0, 2 * x + i, 2 * y + j);
            const floatv value = evenLanes(loadFloats(first), loadFloats(first + LANES));
            sum.r += value * loadFloats(filters);
            sum.g += value * loadFloats(filters + XTRANS_SPAN);
            sum.b += value * loadFloats(filters + 2 * XTRANS_SPAN);
        }
    }
    storeRgb(out, x, y, cameraToWorking(camera, expandRgb(sum)));
}
