// Each kernel joins one part to the mask in `out`, which begins at the edge of a cell of the mesh.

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

// A stroke covers by the distance to its nearest segment, so it does not build up where it crosses itself.
kernel void brush(OUTPUT(out), Joint joint, INPUT(mesh), global const int *lists, global const Segment *segments)
{
    FOR_PIXELS(out);
    OPEN(mesh);
    const Pair origin = {0.0f, 0.0f};
    const Place place = placeOf(mesh, x, y, origin);
    const int cell = (y / MESH_CELL - mesh.top) * (mesh.right - mesh.left) + x / MESH_CELL - mesh.left;
    const int end = lists[cell + 1];
    floatv paint = 0.0f, nearest = FLT_MAX;
    for (int entry = lists[cell]; entry < end; ++entry) {
        global const Segment *segment = segments + lists[entry];
        const floatv dx = place.x - segment->x, dy = place.y - segment->y;
        const floatv share = within((dx * segment->alongX + dy * segment->alongY) * segment->inverseSquare, 0.0f, 1.0f);
        nearest = lesser(square(dx - share * segment->alongX) + square(dy - share * segment->alongY), nearest);
        if (entry + 1 == end || segments[lists[entry + 1]].stroke != segment->stroke) {
            const floatv covered = 1.0f - smoothRamp(segment->inner, segment->outer, sqrt(nearest));
            paint = lerp(paint, segment->target, covered * segment->strength);
            nearest = FLT_MAX;
        }
    }
    join(out, x, y, joint, paint);
}

kernel void given(OUTPUT(out), Joint joint, INPUT(part))
{
    FOR_PIXELS(out);
    OPEN(part);
    join(out, x, y, joint, load(part, 0, x, y));
}

INLINE Rgb colourAt(Image in, int x, int y)
{
    return withinRgb(rgb(loadClamped(in, 0, x, y), loadClamped(in, 1, x, y), loadClamped(in, 2, x, y)), 0.0f,
                     BRIGHTEST);
}

kernel void luminance_range(OUTPUT(out), Joint joint, INPUT(in), float low, float high, float fade)
{
    FOR_PIXELS(out);
    OPEN(in);
    const floatv lightness = within(lightnessOf(realLuminance(colourAt(in, x, y))), 0.0f, 100.0f);
    join(out, x, y, joint, smoothRamp(low - fade, low, lightness) * (1.0f - smoothRamp(high, high + fade, lightness)));
}

// a* and b* in proportion to L* + 16 do not change with the amount of light, so a surface is alike in sun and shade.
INLINE Lab surfaceOf(Rgb colour)
{
    const Lab lab = toLab(colour);
    const floatv gain = 70.0f / (lab.l + 16.0f);
    const Lab surface = {0.3f * lab.l, lab.a * gain, lab.b * gain};
    return surface;
}

kernel void colour_range(OUTPUT(out), Joint joint, INPUT(in), float red, float green, float blue, float inner,
                         float outer)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Lab own = surfaceOf(colourAt(in, x, y)), wanted = surfaceOf(rgb(red, green, blue));
    const floatv away = sqrt(square(own.l - wanted.l) + square(own.a - wanted.a) + square(own.b - wanted.b));
    join(out, x, y, joint, 1.0f - smoothRamp(inner, outer, away));
}
