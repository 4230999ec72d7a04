#include "kernels/shared/display.h"
#include "kernels/shared/film.h"
#include "kernels/shared/negative.h"
#include "lib/colour.cl"

#define MIDDLE_GREY 0.18f

// The scene's light in stops from middle grey. Inversion::positiveOf() does the same on the host. A holder is denser
// than any film, and is held at ten stops so that it does not swamp blurs and statistics.
INLINE floatv sceneStops(Inversion film, floatv density, float perDensity, float gain)
{
    const floatv exposure = (fastExp2(lesser(density * perDensity, 60.0f)) - 1.0f) * gain + film.fog;
    const floatv stops = lesser(fastLog2(greater(exposure, film.darkest)) * film.contrast + film.brightness, 10.0f);
    return stops - 0.5f * fastLog2((film.shoulder + fastExp2(stops)) / (film.shoulder + 1.0f));
}

kernel void negative(OUTPUT(out), INPUT(in), Matrix toScan, Inversion film, Matrix balance)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb scan = transform(toScan, loadRgb(in, x, y));
    Rgb density =
        rgb(-fastLog2(scan.r) - film.base[0], -fastLog2(scan.g) - film.base[1], -fastLog2(scan.b) - film.base[2]);
    if (film.isMonochrome)
        density = grey(-fastLog2(scan.r * (0.25f * fastExp2(film.base[0])) + scan.g * (0.6f * fastExp2(film.base[1])) +
                                 scan.b * (0.15f * fastExp2(film.base[2]))));
    Rgb stops = rgb(sceneStops(film, density.r, film.perDensity[0], film.gain[0]),
                    sceneStops(film, density.g, film.perDensity[1], film.gain[1]),
                    sceneStops(film, density.b, film.perDensity[2], film.gain[2]));
    stops = lerpRgb(grey(weigh(stops, 0.3f, 0.55f, 0.15f)), stops, film.saturation);
    const Rgb scene = rgb(fastExp2(stops.r), fastExp2(stops.g), fastExp2(stops.b));
    storeRgb(out, x, y, scaleRgb(transform(balance, scene), MIDDLE_GREY));
}

// In stops, what a negative of normal contrast lets through, against middle grey.
INLINE floatv passed(floatv light)
{
    const float toe = 0.02f;
    return -0.55f * fastLog2((greater(light, 0.0f) * (1.0f / MIDDLE_GREY) + toe) * (1.0f / (1.0f + toe)));
}

// The exposure of each of the paper's layers. They tell the film's dyes apart `separation` times as well as working
// RGB.
kernel void negative_enlarge(OUTPUT(out), INPUT(in), PerChannel timing, float separation)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb scene = loadRgb(in, x, y);
    const Rgb own = rgb(passed(scene.r), passed(scene.g), passed(scene.b));
    const Rgb stops = lerpRgb(grey(luminance(own)), own, separation);
    storeRgb(out, x, y, rgb(fastExp2(stops.r) * timing.r, fastExp2(stops.g) * timing.g, fastExp2(stops.b) * timing.b));
}

INLINE floatv beforeSigmoid(floatv shown, Sigmoid curve)
{
    return MIDDLE_GREY * fastPow(shown * curve.offset / (1.0f - shown * curve.slope), 1.0f / curve.contrast);
}

// The light that the kernel `display` shows as this print. That holds the weakest channel back by an amount that
// depends on the channel itself, so it is found by iteration.
kernel void negative_before_display(OUTPUT(out), INPUT(in), Sigmoid curve, float keptColour)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb shown = withinRgb(loadRgb(in, x, y), 1e-6f, 1.0f);
    const floatv peak = largest(shown), base = smallest(shown);
    const floatv high = beforeSigmoid(peak, curve);
    floatv weakest = base;
    UNROLL
    for (int turn = 0; turn < 4; ++turn) {
        const floatv paling = greater(weakest - peak * beforeSigmoid(weakest, curve) / high, 0.0f);
        weakest = lesser(base + keptColour * paling * (1.0f - square(weakest)), peak);
    }
    const floatv low = beforeSigmoid(weakest, curve);
    const floatv stretch = (high - low) / greater(peak - base, 1e-12f);
    storeRgb(out, x, y,
             rgb(low + (shown.r - base) * stretch, low + (shown.g - base) * stretch, low + (shown.b - base) * stretch));
}
