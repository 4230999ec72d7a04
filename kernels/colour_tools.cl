// The tools that work in Oklab (Ottosson, "A perceptual color space for image processing", 2020), where lightness and
// chroma can change without turning the hue. Each colour that is an Rgb here is in linear sRGB.

#include "kernels/shared/colour.h"
#include "lib/tone.cl"

INLINE floatv oddCbrt(floatv x)
{
    return copysign(fastCbrt(fabs(x)), x);
}

INLINE floatv cube(floatv x)
{
    return x * x * x;
}

INLINE Lab toOklab(Rgb colour)
{
    const Rgb roots = rgb(oddCbrt(weigh(colour, 0.4122214708f, 0.5363325363f, 0.0514459929f)),
                          oddCbrt(weigh(colour, 0.2119034982f, 0.6806995451f, 0.1073969566f)),
                          oddCbrt(weigh(colour, 0.0883024619f, 0.2817188376f, 0.6299787005f)));
    const Lab lab = {weigh(roots, 0.2104542553f, 0.7936177850f, -0.0040720468f),
                     weigh(roots, 1.9779984951f, -2.4285922050f, 0.4505937099f),
                     weigh(roots, 0.0259040371f, 0.7827717662f, -0.8086757660f)};
    return lab;
}

INLINE Rgb fromOklab(Lab lab)
{
    const Matrix fromCones = {{4.0767416621f, -3.3077115913f, 0.2309699292f, -1.2684380046f, 2.6097574011f,
                               -0.3413193965f, -0.0041960863f, -0.7034186147f, 1.7076147010f}};
    return transform(fromCones, rgb(cube(lab.l + 0.3963377774f * lab.a + 0.2158037573f * lab.b),
                                    cube(lab.l - 0.1055613458f * lab.a - 0.0638541728f * lab.b),
                                    cube(lab.l - 0.0894841775f * lab.a - 1.2914855480f * lab.b)));
}

INLINE floatv chromaOf(Lab lab)
{
    return sqrt(square(lab.a) + square(lab.b));
}

INLINE Lab scaleChroma(Lab lab, floatv factor)
{
    const Lab scaled = {lab.l, lab.a * factor, lab.b * factor};
    return scaled;
}

// From 0 to 360 degrees, within 0.001: Abramowitz and Stegun, 4.4.47.
INLINE floatv hueOf(Lab lab)
{
    const floatv a = fabs(lab.a), b = fabs(lab.b);
    const floatv t = lesser(a, b) / greater(greater(a, b), 1e-20f), s = t * t;
    floatv angle =
        57.29578f * t * (0.999866f + s * (-0.3302995f + s * (0.180141f + s * (-0.085133f + s * 0.0208351f))));
    angle = b > a ? 90.0f - angle : angle;
    angle = lab.a < 0.0f ? 180.0f - angle : angle;
    return lab.b < 0.0f ? 360.0f - angle : angle;
}

// 0 for the grey of this lightness, and 1 where a channel reaches `low` or `high`.
INLINE floatv fullnessOf(Rgb colour, floatv lightness, floatv low, floatv high)
{
    const floatv level = cube(greater(lightness, 0.0f));
    return greater((level - smallest(colour)) / (level - low + 1e-7f),
                   (largest(colour) - level) / (greater(high - level, 0.0f) + 1e-5f));
}

// A gamut is the matrix from linear sRGB to its own RGB.
INLINE Matrix srgbGamut(void)
{
    const Matrix identity = {{1.0f, 0.0f, 0.0f, 0.0f, 1.0f, 0.0f, 0.0f, 0.0f, 1.0f}};
    return identity;
}

// The output would clip each channel by itself and turn the hue. So chroma gives way instead, until the colour is no
// further outside the gamut than `original` was. Fullness is nearly in proportion to chroma, so a few divisions find
// it.
INLINE void storeFitted(Image out, int x, int y, Lab lab, Rgb original, Matrix gamut)
{
    const Rgb before = transform(gamut, original);
    const floatv low = lesser(smallest(before), 0.0f), high = greater(largest(before), 1.0f);
    Rgb fitted = fromOklab(lab);
    NO_UNROLL
    for (int step = 0; step < 3; ++step) {
        const floatv fullness = fullnessOf(transform(gamut, fitted), lab.l, low, high);
        if (!anyLane(fullness > 1.0f))
            break;
        lab = scaleChroma(lab, 1.0f / greater(fullness, 1.0f));
        fitted = fromOklab(lab);
    }
    storeRgb(out, x, y, fromSrgb(fitted));
}

// A rise of chroma eases off towards the gamut's edge, so that strong colours keep their modelling.
INLINE floatv eased(floatv factor, floatv fullness)
{
    return lesser(factor, yielding(greater(factor, 1.0f), square(fullness)));
}

kernel void colour(OUTPUT(out), INPUT(in), float vibrance, float saturation, float cosine, float sine, Matrix gamut)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb original = toSrgb(loadRgb(in, x, y));
    const Lab lab = toOklab(original);
    const floatv fullness = within(fullnessOf(transform(gamut, original), lab.l, 0.0f, 1.0f), 0.0f, 1.0f);
    const floatv chroma = chromaOf(lab) + 1e-6f;
    // Skin of every shade lies near a hue of 50 degrees.
    const floatv skin = smoothRamp(0.7f, 0.97f, (0.643f * lab.a + 0.766f * lab.b) / chroma);
    const floatv muted = 1.0f / (1.0f + square(chroma / (0.25f * fabs(lab.l) + 0.01f)));
    const floatv lift = vibrance > 0.0f ? 1.2f * muted * (1.0f - 0.7f * skin) : 0.5f + 0.35f * muted;
    const Lab turned = {lab.l, lab.a * cosine - lab.b * sine, lab.a * sine + lab.b * cosine};
    storeFitted(out, x, y, scaleChroma(turned, eased((1.0f + vibrance * lift) * (1.0f + saturation), fullness)),
                original, gamut);
}

kernel void mixer(OUTPUT(out), INPUT(in), HueBands bands, Matrix gamut)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb original = toSrgb(loadRgb(in, x, y));
    const Lab lab = toOklab(original);
    floatv hue = hueOf(lab);
    hue = hue < bands.at[0].centre ? hue + 360.0f : hue;

    // A sum of ramps is quicker than a table, whose lanes a processor reads one by one.
    floatv turn = bands.at[0].turn, saturation = bands.at[0].saturation, lightness = bands.at[0].lightness;
    UNROLL
    for (int band = 0; band < 8; ++band) {
        const floatv share = smoothRamp(bands.at[band].centre, bands.at[band + 1].centre, hue);
        turn += share * (bands.at[band + 1].turn - bands.at[band].turn);
        saturation += share * (bands.at[band + 1].saturation - bands.at[band].saturation);
        lightness += share * (bands.at[band + 1].lightness - bands.at[band].lightness);
    }

    // A near grey's hue is noise, which must not turn into blotches of light and dark.
    const floatv purity = square(chromaOf(lab) / (fabs(lab.l) + 0.15f));
    lightness *= purity / (purity + 0.004f);
    const floatv gain = 1.0f + lightness * (lightness > 0.0f ? 0.7f * within(1.0f - lab.l, 0.0f, 0.6f) : 0.3f);
    const floatv factor = gain * eased(1.0f + saturation, fullnessOf(transform(gamut, original), lab.l, 0.0f, 1.0f));
    // Turns are under 0.8 radians, where these series are good to 1e-5.
    const floatv s = square(turn);
    const floatv cosine = 1.0f - s * (0.5f - s * (1.0f / 24.0f - s * (1.0f / 720.0f)));
    const floatv sine = turn * (1.0f - s * (1.0f / 6.0f - s * (1.0f / 120.0f - s * (1.0f / 5040.0f))));
    const Lab mixed = {lab.l * gain, (lab.a * cosine - lab.b * sine) * factor,
                       (lab.a * sine + lab.b * cosine) * factor};
    storeFitted(out, x, y, mixed, original, gamut);
}

// Black and white take no tint.
INLINE floatv tintable(floatv lightness)
{
    const floatv room = greater(lightness * (1.0f - lightness), 0.0f);
    return room * 1.4f / (room + 0.1f);
}

kernel void grading(OUTPUT(out), INPUT(in), RangeTints ranges, float balance)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb original = toSrgb(loadRgb(in, x, y));
    Lab lab = toOklab(original);
    const floatv level = within(lab.l, 0.0f, 1.0f), place = level * yielding(balance, level);
    const floatv low = smoothRamp(0.65f, 0.15f, place), high = smoothRamp(0.5f, 0.95f, place);
    const Rgb shares = rgb(low, 1.0f - low - high, high);
    lab.l += level * (1.0f - level) * weigh(shares, ranges.lightness[0], ranges.lightness[1], ranges.lightness[2]);
    lab.a += tintable(level) * weigh(shares, ranges.tint[0].a, ranges.tint[1].a, ranges.tint[2].a);
    lab.b += tintable(level) * weigh(shares, ranges.tint[0].b, ranges.tint[1].b, ranges.tint[2].b);
    storeFitted(out, x, y, lab, original, srgbGamut());
}

kernel void monochrome(OUTPUT(out), INPUT(in), float red, float green, float blue, Tint tint)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv level = greater(weigh(toSrgb(luminous(loadRgb(in, x, y))), red, green, blue), 0.0f);
    if (tint.a == 0.0f && tint.b == 0.0f) {
        storeRgb(out, x, y, grey(level));
        return;
    }
    const floatv lightness = fastCbrt(level);
    const Lab toned = {lightness, tint.a * tintable(lightness), tint.b * tintable(lightness)};
    storeFitted(out, x, y, toned, grey(level), srgbGamut());
}
