#include "film/tables.cl"

// As GamutMethod in pipeline/operators/film/parameters.h.
enum { GAMUT_OFF, GAMUT_OKLCH, GAMUT_ACES };

// The identity up to `start`, from where it bends towards 1.
INLINE floatv knee(floatv value, float start, float power)
{
    const floatv excess = within((value - start) * (1.0f / (1.0f - start)), 0.0f, 1e4f);
    return lesser(value, start) + (1.0f - start) * excess * fastPow(1.0f + fastPow(excess, power), -1.0f / power);
}

INLINE floatv signedCbrt(floatv x)
{
    const floatv root = fastCbrt(fabs(x));
    return x < 0.0f ? -root : root;
}

// Hue is measured from 0 to 4 around the square |a| + |b| = 1, which takes no arc tangent.
INLINE floatv greatestChroma(global const float *boundary, Rgb lab)
{
    const floatv along = lab.g / greater(fabs(lab.g) + fabs(lab.b), 1e-12f);
    const floatv hue = lab.b >= 0.0f ? 1.0f - along : 3.0f + along;
    const Place row = placeAmong(lab.r * (BOUNDARY_ROWS - 1), BOUNDARY_ROWS);
    Place place = placeAmong(hue * ((BOUNDARY_COLUMNS - 1) / 4), BOUNDARY_COLUMNS);
    place.index += row.index * BOUNDARY_COLUMNS;
    return greater(lerp(between(boundary, place), between(boundary + BOUNDARY_COLUMNS, place), row.share), 1e-6f);
}

INLINE Rgb compressOklch(Rgb colour, OklabMatrices oklab, global const float *boundary)
{
    const Rgb cones = transform(oklab.toCones, colour);
    Rgb lab = transform(oklab.toLab, rgb(signedCbrt(cones.r), signedCbrt(cones.g), signedCbrt(cones.b)));
    lab.r = knee(lab.r, 0.7f, 2.2f);
    const floatv fullness = greater(sqrt(square(lab.g) + square(lab.b)) / greatestChroma(boundary, lab), 1e-6f);
    const floatv shrink = knee(fullness, 0.0f, 6.0f) / fullness;
    const Rgb roots = transform(oklab.fromLab, rgb(lab.r, lab.g * shrink, lab.b * shrink));
    return transform(oklab.fromCones,
                     rgb(square(roots.r) * roots.r, square(roots.g) * roots.g, square(roots.b) * roots.b));
}

// After the ACES reference gamut compression: each channel's distance from the largest is bent towards 1.
INLINE Rgb compressAces(Rgb colour)
{
    const floatv top = greater(largest(colour), 1e-10f);
    const Rgb share = scaleRgb(colour, 1.0f / top);
    return scaleRgb(rgb(1.0f - knee(1.0f - share.r, 0.0f, 6.0f), 1.0f - knee(1.0f - share.g, 0.0f, 6.0f),
                        1.0f - knee(1.0f - share.b, 0.0f, 6.0f)),
                    top);
}
