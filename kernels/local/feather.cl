// The guided filter of He, Sun and Tang (2010), with a colour guide.

#include "lib/colour.cl"

// Differences in the guide well below the root of this are not edges.
#define REGULARISER 4e-4f

// About even to the eye, and bounded however bright the scene.
INLINE floatv guideOf(floatv light)
{
    light = within(light, 0.0f, BRIGHTEST);
    return sqrt(light / (light + 1.0f) + 1e-3f) - 0.5f;
}

INLINE Rgb guideAt(Image in, int x, int y)
{
    const Rgb colour = loadRgb(in, x, y);
    return rgb(guideOf(colour.r), guideOf(colour.g), guideOf(colour.b));
}

kernel void products(OUTPUT(out), INPUT(in), INPUT(mask))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(mask);
    const Rgb g = guideAt(in, x, y);
    const floatv m = load(mask, 0, x, y);
    const floatv all[13] = {g.r,       g.g,       g.b,       m,         g.r * m,   g.g * m,  g.b * m,
                            g.r * g.r, g.r * g.g, g.r * g.b, g.g * g.g, g.g * g.b, g.b * g.b};
    UNROLL
    for (int plane = 0; plane < 13; ++plane)
        store(out, plane, x, y, all[plane]);
}

INLINE floatv stopsOf(floatv guide)
{
    const floatv share = within(square(guide + 0.5f), 1e-3f, 0.99f);
    return fastLog2(share / (1.0f - share));
}

// From the local means of products(), the three slopes and the offset: the 3 x 3 system, by an LDL factorisation. A
// fifth plane gets the stops by which what is covered is lighter than the rest.
kernel void fit(OUTPUT(out), INPUT(means))
{
    FOR_PIXELS(out);
    OPEN(means);
#define MEAN(plane) load(means, plane, x, y)
    const Rgb g = loadRgb(means, x, y);
    const floatv m = MEAN(3);
    const floatv rr = MEAN(7) - g.r * g.r + REGULARISER, rg = MEAN(8) - g.r * g.g, rb = MEAN(9) - g.r * g.b;
    const floatv gg = greater(MEAN(10) - g.g * g.g + REGULARISER - rg * rg / rr, REGULARISER);
    const floatv gb = MEAN(11) - g.g * g.b - rg * rb / rr;
    const floatv bb = greater(MEAN(12) - g.b * g.b + REGULARISER - rb * rb / rr - gb * gb / gg, REGULARISER);
    const floatv rm = MEAN(4) - g.r * m;
    const floatv gm = MEAN(5) - g.g * m - rg / rr * rm;
    const floatv blue = (MEAN(6) - g.b * m - rb / rr * rm - gb / gg * gm) / bb;
    const floatv green = (gm - gb * blue) / gg;
    const floatv red = (rm - rg * green - rb * blue) / rr;
    storeRgb(out, x, y, rgb(red, green, blue));
    store(out, 3, x, y, m - red * g.r - green * g.g - blue * g.b);
    if (out.planes > 4) {
        const floatv lead = MEAN(5) - g.g * m;
        const floatv stops = stopsOf(g.g + lead / (m + 0.003f)) - stopsOf(g.g - lead / (1.003f - m));
        store(out, 4, x, y, within(stops, -2.0f, 2.0f));
    }
}

kernel void follow(OUTPUT(out), INPUT(in), INPUT(line))
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(line);
    const Rgb g = guideAt(in, x, y), slope = loadRgb(line, x, y);
    floatv covered = within(slope.r * g.r + slope.g * g.g + slope.b * g.b + load(line, 3, x, y), 0.0f, 1.0f);
    // Most of the light of a pixel that is half twig is the sky's, and an edit must change that much of it.
    if (line.planes > 4) {
        const floatv own = covered * fastExp2(load(line, 4, x, y));
        covered = own / (own + 1.0f - covered);
    }
    store(out, 0, x, y, covered);
}
