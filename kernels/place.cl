#include "kernels/shared/geometry.h"
#include "lib/cubic.cl"

// The share of a picture's pixel that lies within the layer's edges along one axis.
INLINE floatv covered(floatv position, int length, float magnification)
{
    return within(lesser(position + 0.5f, length - 0.5f - position) * magnification + 0.5f, 0.0f, 1.0f);
}

// `colour` is premultiplied, and the result is not.
kernel void place(OUTPUT(out), INPUT(colour), INPUT(alpha), LayerMapping mapping, PictureSize size)
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    const floatv xs = toFloat(x + LANE_INDEX);
    const floatv u = mapping.x + mapping.cosine * xs + mapping.sine * y;
    const floatv v = mapping.y + mapping.cosine * y - mapping.sine * xs;
    const floatv coverage =
        covered(u, size.width, mapping.magnification) * covered(v, size.height, mapping.magnification);
    const bool linesUp =
        mapping.cosine == 1.0f && mapping.sine == 0.0f && mapping.x == (int)mapping.x && mapping.y == (int)mapping.y;

    floatv values[4] = {0.0f, 0.0f, 0.0f, 1.0f};
    if (anyLane(coverage > 0.0f)) {
        const Footprint at = footprintAt(u, v, out.right - x);
        for (int plane = 0; plane < (alpha.data ? 4 : 3); ++plane) {
            const Image image = plane < 3 ? colour : alpha;
            values[plane] = linesUp ? loadClamped(image, plane % 3, x + (int)mapping.x, y + (int)mapping.y)
                                    : interpolate(image, plane % 3, &at);
        }
    }
    storeRgb(out, x, y, scaleRgb(rgb(values[0], values[1], values[2]), straightening(values[3])));
    store(out, 3, x, y, values[3] * coverage);
}

// How much larger the cubic must be along one of the input's axes, whose row of the homography is `row`. A slight
// shrinking does not alias visibly, and is left to the plain cubic, which is quicker.
INLINE floatv widening(Matrix mapping, int row, floatv position, floatv depth)
{
    const floatv step = sqrt(square(mapping.m[3 * row] - position * mapping.m[6]) +
                             square(mapping.m[3 * row + 1] - position * mapping.m[7])) /
                        fabs(depth);
    return within(lesser(2.0f * step - 1.15f, step), 1.0f, WIDEST_CUBIC);
}

// Through any homography. `colour` is premultiplied, and the result is not. Beyond `limits`, if they are not zero, it
// is transparent.
kernel void project(OUTPUT(out), INPUT(colour), INPUT(alpha), Matrix mapping, PictureSize limits)
{
    FOR_PIXELS(out);
    OPEN(colour);
    OPEN(alpha);
    const Rgb point = transform(mapping, rgb(toFloat(x + LANE_INDEX), (float)y, 1.0f));
    const floatv u = within(point.r / point.b, -1e6f, 1e6f), v = within(point.g / point.b, -1e6f, 1e6f);
    const Footprint at = footprintAt(u, v, out.right - x);
    const floatv wide = widening(mapping, 0, u, point.b), tall = widening(mapping, 1, v, point.b);
    const bool shrinks = anyLane(greater(wide, tall) > 1.0f);
    floatv opacity = 1.0f;
    for (int plane = alpha.data ? 3 : 2; plane >= 0; --plane) {
        const Image image = plane < 3 ? colour : alpha;
        const floatv value =
            shrinks ? interpolateShrunk(image, plane % 3, u, v, wide, tall) : interpolate(image, plane % 3, &at);
        if (plane < 3)
            store(out, plane, x, y, value * straightening(opacity));
        else
            opacity = value;
    }
    if (limits.width > 0)
        opacity *= covered(u, limits.width, 1.0f) * covered(v, limits.height, 1.0f);
    if (out.planes > 3)
        store(out, 3, x, y, opacity);
}
