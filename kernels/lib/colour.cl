#include "lib/image.cl"
#include "lib/maths.cl"

typedef struct {
    floatv r, g, b;
} Rgb;

typedef struct {
    floatv l, a, b;
} Lab;

// No pixel of a source is brighter, so that squares and sums stay finite through any exposure.
#define BRIGHTEST 1e8f

INLINE Rgb rgb(floatv r, floatv g, floatv b)
{
    const Rgb colour = {r, g, b};
    return colour;
}

INLINE Rgb loadRgb(Image image, int x, int y)
{
    return rgb(load(image, 0, x, y), load(image, 1, x, y), load(image, 2, x, y));
}

INLINE void storeRgb(Image image, int x, int y, Rgb colour)
{
    store(image, 0, x, y, colour.r);
    store(image, 1, x, y, colour.g);
    store(image, 2, x, y, colour.b);
}

INLINE Rgb scaleRgb(Rgb colour, floatv factor)
{
    return rgb(colour.r * factor, colour.g * factor, colour.b * factor);
}

INLINE Rgb lerpRgb(Rgb from, Rgb to, floatv share)
{
    return rgb(lerp(from.r, to.r, share), lerp(from.g, to.g, share), lerp(from.b, to.b, share));
}

INLINE Rgb grey(floatv value)
{
    return rgb(value, value, value);
}

INLINE floatv largest(Rgb colour)
{
    return greater(colour.r, greater(colour.g, colour.b));
}

INLINE floatv smallest(Rgb colour)
{
    return lesser(colour.r, lesser(colour.g, colour.b));
}

INLINE floatv weigh(Rgb colour, float r, float g, float b)
{
    return colour.r * r + colour.g * g + colour.b * b;
}

INLINE Rgb transform(Matrix matrix, Rgb colour)
{
    return rgb(weigh(colour, matrix.m[0], matrix.m[1], matrix.m[2]),
               weigh(colour, matrix.m[3], matrix.m[4], matrix.m[5]),
               weigh(colour, matrix.m[6], matrix.m[7], matrix.m[8]));
}

// Of working RGB, which is ITU-R BT.2020.
INLINE floatv luminance(Rgb colour)
{
    return weigh(colour, 0.2627002f, 0.6779981f, 0.0593017f);
}

// A camera's matrix takes a deep blue or violet light so far beyond the gamut that it has no luminance left, or less
// than none. This gives it back, by keeping the strongest channel and dropping the negative one. The middle channel
// gives way too, since the matrix also turns such a blue towards violet. Other colours stay, and so does faint noise.
INLINE Rgb luminous(Rgb colour)
{
    const floatv lack = lesser(smallest(colour), 0.0f);
    if (!anyLane(lack < 0.0f))
        return colour;
    const floatv high = greater(largest(colour), 1e-10f), pull = lack / high;
#define KEPT(c) greater(colour.c + pull * (high - colour.c), 0.0f)
    const floatv share = smoothRamp(0.25f, 0.08f, luminance(colour) / high) / (1.0f + square(0.01f / high));
    return lerpRgb(colour, rgb(KEPT(r), KEPT(g), KEPT(b)), lack < 0.0f ? share : 0.0f);
#undef KEPT
}

// Luminance as a measure of tone, which rises with any light.
INLINE floatv realLuminance(Rgb colour)
{
    return greater(luminance(luminous(colour)), 0.0f);
}

// Brings a colour with a negative channel into the working gamut, towards the grey of that luminance.
INLINE Rgb nonNegative(Rgb colour)
{
    colour = luminous(colour);
    const floatv y = greater(luminance(colour), 0.0f);
    const floatv lowest = smallest(colour);
    return lerpRgb(colour, grey(y), lowest < -1e-20f ? lowest / (lowest - y) : 0.0f);
}

// Below zero, both directions mirror the curve.
INLINE floatv decodeTone(ToneCurve curve, floatv encoded)
{
    const floatv size = fabs(encoded);
    const floatv linear = size >= curve.d ? fastPow(curve.a * size + curve.b, curve.gamma) : curve.c * size;
    return encoded < 0.0f ? -linear : linear;
}

INLINE floatv encodeTone(ToneCurve curve, floatv linear)
{
    const floatv size = fabs(linear);
    const floatv power = (fastPow(size, 1.0f / curve.gamma) - curve.b) * (1.0f / curve.a);
    const floatv encoded = size >= curve.c * curve.d ? power : size * (1.0f / curve.c);
    return linear < 0.0f ? -encoded : encoded;
}

INLINE Rgb decodeRgb(ToneCurve curve, Rgb encoded)
{
    if (curve.gamma == 1.0f)
        return encoded;
    return rgb(decodeTone(curve, encoded.r), decodeTone(curve, encoded.g), decodeTone(curve, encoded.b));
}

INLINE Rgb encodeRgb(ToneCurve curve, Rgb linear)
{
    if (curve.gamma == 1.0f)
        return linear;
    return rgb(encodeTone(curve, linear.r), encodeTone(curve, linear.g), encodeTone(curve, linear.b));
}

INLINE Rgb withinRgb(Rgb colour, float low, float high)
{
    return rgb(within(colour.r, low, high), within(colour.g, low, high), within(colour.b, low, high));
}

// CIE 1976 L*a*b* with a D50 white, not clipped. The matrices hold the Bradford adaptation and the division by white.
INLINE floatv labCurve(floatv t)
{
    return t > 216.0f / 24389.0f ? fastCbrt(t) : t * (841.0f / 108.0f) + 4.0f / 29.0f;
}

INLINE floatv inverseLabCurve(floatv f)
{
    return f > 6.0f / 29.0f ? f * f * f : (f - 4.0f / 29.0f) * (108.0f / 841.0f);
}

INLINE floatv labLuminance(Rgb colour)
{
    return weigh(colour, 0.27904246f, 0.67534473f, 0.04561281f);
}

INLINE floatv lightnessOf(floatv y)
{
    return 116.0f * labCurve(y) - 16.0f;
}

INLINE floatv luminanceOf(floatv lightness)
{
    return inverseLabCurve((lightness + 16.0f) * (1.0f / 116.0f));
}

INLINE Lab toLab(Rgb colour)
{
    const floatv fx = labCurve(weigh(colour, 0.69848633f, 0.17182239f, 0.12969128f));
    const floatv fy = labCurve(labLuminance(colour));
    const floatv fz = labCurve(weigh(colour, -0.00234392f, 0.03634741f, 0.96599651f));
    const Lab lab = {116.0f * fy - 16.0f, 500.0f * (fx - fy), 200.0f * (fy - fz)};
    return lab;
}

INLINE Rgb fromLab(Lab lab)
{
    const floatv fy = (lab.l + 16.0f) * (1.0f / 116.0f);
    const Matrix toRgb = {{1.58826043f, -0.39361192f, -0.19464851f, -0.65817866f, 1.64761149f, 0.01056717f, 0.02861900f,
                           -0.06294952f, 1.03433052f}};
    return transform(toRgb, rgb(inverseLabCurve(fy + lab.a * (1.0f / 500.0f)), inverseLabCurve(fy),
                                inverseLabCurve(fy - lab.b * (1.0f / 200.0f))));
}
