// A kernel with a Joint joins one part to the mask in `out`, which begins at the edge of a cell of the mesh.

#include "lib/colour.cl"
#include "local/mesh.cl"

// As MaskPart::Mode in pipeline/edit/mask.h.
enum { Add, Subtract, Intersect };

INLINE void join(Image out, int x, int y, Joint joint, floatv part)
{
    if (joint.invertsPart)
        part = 1.0f - part;
    // A first part that takes away has the whole picture to take from.
    floatv mask = joint.mode == Add ? 0.0f : 1.0f;
    if (!joint.isFirst)
        mask = load(out, 0, x, y);
    if (joint.mode == Add)
        mask += part * (1.0f - mask);
    else
        mask *= joint.mode == Subtract ? 1.0f - part : part;
    store(out, 0, x, y, joint.invertsResult ? 1.0f - mask : mask);
}

INLINE floatv along(Place place, Pair axis)
{
    return place.x * axis.x + place.y * axis.y;
}

kernel void linear_gradient(OUTPUT(out), Joint joint, INPUT(mesh), Pair middle, Pair slope)
{
    FOR_PIXELS(out);
    OPEN(mesh);
    join(out, x, y, joint, 1.0f - smoothRamp(-0.5f, 0.5f, along(placeOf(mesh, x, y, middle), slope)));
}

kernel void radial_gradient(OUTPUT(out), Joint joint, INPUT(mesh), Pair centre, Pair first, Pair second, float inner,
                            float outer)
{
    FOR_PIXELS(out);
    OPEN(mesh);
    const Place place = placeOf(mesh, x, y, centre);
    const floatv away = sqrt(square(along(place, first)) + square(along(place, second)));
    join(out, x, y, joint, 1.0f - smoothRamp(inner, outer, away));
}

INLINE Rgb colourAt(Image in, int x, int y)
{
    return withinRgb(rgb(loadClamped(in, 0, x, y), loadClamped(in, 1, x, y), loadClamped(in, 2, x, y)), 0.0f,
                     BRIGHTEST);
}

// Of two colours' square roots. It goes by their ratios, and by those of hue more than that of light.
INLINE floatv likenessOf(Rgb own, global const Segment *segment)
{
    const Rgb step = rgb(own.r - segment->red, own.g - segment->green, own.b - segment->blue);
    const floatv sum = own.r + own.g + own.b, other = segment->red + segment->green + segment->blue;
    const floatv light = (step.r + step.g + step.b) / (sum + other + 0.3f);
    const floatv red = own.r / (sum + 0.15f) - segment->red / (other + 0.15f);
    const floatv blue = own.b / (sum + 0.15f) - segment->blue / (other + 0.15f);
    return 1.0f - smoothRamp(0.05f, 0.2f, sqrt(square(light) + 12.0f * (square(red) + square(blue))));
}

// A stroke covers as its nearest segment does, or if it varies, its strongest. So it does not build up where it
// crosses itself.
kernel void brush(OUTPUT(out), Joint joint, INPUT(mesh), INPUT(in), global const int *lists,
                  global const Segment *segments)
{
    FOR_PIXELS(out);
    OPEN(mesh);
    OPEN(in);
    const Pair origin = {0.0f, 0.0f};
    const Place place = placeOf(mesh, x, y, origin);
    const int cell = (y / MESH_CELL - mesh.top) * (mesh.right - mesh.left) + x / MESH_CELL - mesh.left;
    const int end = lists[cell + 1];
    Rgb roots = grey(0.0f);
    if (in.data) {
        const Rgb colour = colourAt(in, x, y);
        roots = rgb(sqrt(colour.r), sqrt(colour.g), sqrt(colour.b));
    }
    floatv paint = 0.0f, nearest = FLT_MAX, strongest = 0.0f;
    for (int entry = lists[cell]; entry < end; ++entry) {
        global const Segment *segment = segments + lists[entry];
        const floatv dx = place.x - segment->x, dy = place.y - segment->y;
        const floatv share = within((dx * segment->alongX + dy * segment->alongY) * segment->inverseSquare, 0.0f, 1.0f);
        const floatv away = square(dx - share * segment->alongX) + square(dy - share * segment->alongY);
        nearest = lesser(away, nearest);
        if (segment->varies) {
            const floatv pressure = segment->pressure + share * segment->pressureRise;
            const floatv size = lerp(0.01f * LIGHTEST_SIZE, 1.0f, pressure);
            floatv own = pressure * (1.0f - smoothRamp(segment->inner, segment->outer, sqrt(away) / size));
            if (segment->keepsToColour)
                own *= likenessOf(roots, segment);
            strongest = greater(own, strongest);
        }
        if (entry + 1 == end || segments[lists[entry + 1]].stroke != segment->stroke) {
            if (!segment->varies)
                strongest = 1.0f - smoothRamp(segment->inner, segment->outer, sqrt(nearest));
            paint = lerp(paint, segment->target, strongest * segment->strength);
            nearest = FLT_MAX;
            strongest = 0.0f;
        }
    }
    join(out, x, y, joint, paint);
}

kernel void given(OUTPUT(out), Joint joint, INPUT(part))
{
    FOR_PIXELS(out);
    OPEN(part);
    join(out, x, y, joint, loadClamped(part, 0, x, y));
}

kernel void luminance_range(OUTPUT(out), INPUT(in), float low, float high, float fade)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv lightness = within(lightnessOf(realLuminance(colourAt(in, x, y))), 0.0f, 100.0f);
    store(out, 0, x, y, smoothRamp(low - fade, low, lightness) * (1.0f - smoothRamp(high, high + fade, lightness)));
}

// a* and b* in proportion to L* + 16 do not change with the amount of light, so a surface is alike in sun and shade.
INLINE Lab surfaceOf(Rgb colour)
{
    const Lab lab = toLab(colour);
    const floatv gain = 70.0f / (lab.l + 16.0f);
    const Lab surface = {0.3f * lab.l, lab.a * gain, lab.b * gain};
    return surface;
}

// The square of a distance that tells things apart better. One thing keeps its hue through folds and highlights, which
// change its chroma, and what is several stops darker is another thing.
INLINE floatv awayByHue(Lab own, Lab wanted)
{
    const floatv chroma = sqrt(square(own.a) + square(own.b)), other = sqrt(square(wanted.a) + square(wanted.b));
    const floatv hue = greater(square(own.a - wanted.a) + square(own.b - wanted.b) - square(chroma - other), 0.0f);
    return square(10.7f * fastLog2((own.l + 3.0f) / (wanted.l + 3.0f))) +
           square((chroma - other) / (0.45f + 0.0225f * (chroma + other))) +
           hue * square(1.9f / (1.0f + 0.006f * (chroma + other)));
}

kernel void colour_range(OUTPUT(out), INPUT(in), float red, float green, float blue, float inner, float outer,
                         int byHue)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Lab own = surfaceOf(colourAt(in, x, y)), wanted = surfaceOf(rgb(red, green, blue));
    floatv away = square(own.l - wanted.l) + square(own.a - wanted.a) + square(own.b - wanted.b);
    if (byHue)
        away = awayByHue(own, wanted);
    store(out, 0, x, y, 1.0f - smoothRamp(inner, outer, sqrt(away)));
}
