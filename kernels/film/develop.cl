#include "film/noise.cl"
#include "film/tables.cl"

kernel void film_release(OUTPUT(out), INPUT(exposure), float gamma, global const float *released, TableAxes axes,
                         Matrix inhibition)
{
    FOR_PIXELS(out);
    OPEN(exposure);
    storeRgb(out, x, y, transform(inhibition, readCurves(released, axes, logExposure(loadRgb(exposure, x, y), gamma))));
}

// Stands in for a Poisson count of particles, times the density of one, with the same mean, variance and (given a
// few particles) skew. Unlike a count it is continuous in the mean, so a last-bit difference cannot flip a draw.
INLINE floatv particles(floatv mean, floatv each, floatv noise)
{
    const floatv deviation = sqrt(mean * each);
    const floatv even = 3.0f * SQUARE_VARIANCE * deviation;
    const floatv length = sqrt(square(even) + SQUARE_VARIANCE * square(each));
    return mean + (even * noise + each * (square(noise) - 1.0f)) * (deviation / length);
}

// Stores a channel. Each sub-layer before the first sharp one goes to three more planes, to be blurred.
INLINE void storeWithGrain(Image out, int x, int y, floatv density, int channel, global const float4 *subLayers,
                           TableAxes axes, const GrainConstants *grain, GrainBlend blend, uintv key)
{
    const Place place = placeOn(axes, channel, density);
    float4 entries[LANES];
    UNROLL
    for (int lane = 0; lane < LANES; ++lane)
        entries[lane] = blendHalves(twoEntries(subLayers + channel * axes.count + laneOf(place.index, lane)),
                                    laneOf(place.share, lane));
    const Rgb found = fromEntries(entries);
    const floatv layers[3] = {found.r, found.g, found.b};

    floatv sum = 0.0f;
    UNROLL
    for (int layer = 0; layer < 3; ++layer) {
        const float greatest = grain->greatest[3 * channel + layer];
        const float least = grain->floor[3 * channel + layer];
        const floatv developed = within((layers[layer] + least) * (1.0f / greatest), 1e-6f, 1.0f);
        const floatv each = (1.0f - developed * grain->uniformity[channel]) * grain->particle[3 * channel + layer];
        const floatv noise = bellNoise(key, channel * grain->drawsPerChannel + layer);
        const floatv sample = particles(developed * greatest, each, noise) - least;
        sum += sample * (layer >= blend.firstSharp ? 1.0f : 0.0f);
        if (layer < blend.firstSharp)
            store(out, 3 * (layer + 1) + channel, x, y, blend.amount * sample);
    }
    store(out, channel, x, y, blend.kept * density + blend.amount * sum);
}

INLINE floatv heldBack(floatv logarithm, floatv inhibitor, float gain, float crowding)
{
    return logarithm - gain * inhibitor / (1.0f + crowding * inhibitor);
}

// `inhibitor` is absent without couplers.
kernel void film_develop(OUTPUT(out), INPUT(exposure), INPUT(inhibitor), float gamma, Langmuir langmuir,
                         global const float *curves, TableAxes curveAxes, global const float4 *subLayers,
                         TableAxes layerAxes, GrainConstants grain, GrainBlend blend)
{
    FOR_PIXELS(out);
    OPEN(exposure);
    OPEN(inhibitor);
    Rgb at = logExposure(loadRgb(exposure, x, y), gamma);
    if (inhibitor.data) {
        const Rgb amount = loadRgb(inhibitor, x, y);
        at = rgb(heldBack(at.r, amount.r, langmuir.gain.r, langmuir.crowding.r),
                 heldBack(at.g, amount.g, langmuir.gain.g, langmuir.crowding.g),
                 heldBack(at.b, amount.b, langmuir.gain.b, langmuir.crowding.b));
    }
    const Rgb density = readCurves(curves, curveAxes, at);
    if (blend.amount > 0.0f) {
        const uintv key = pixelKey(x, y, grain.seed);
        storeWithGrain(out, x, y, density.r, 0, subLayers, layerAxes, &grain, blend, key);
        storeWithGrain(out, x, y, density.g, 1, subLayers, layerAxes, &grain, blend, key);
        storeWithGrain(out, x, y, density.b, 2, subLayers, layerAxes, &grain, blend, key);
    } else {
        storeRgb(out, x, y, density);
    }
}
