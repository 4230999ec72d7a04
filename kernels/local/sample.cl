#include "lib/cubic.cl"
#include "local/mesh.cl"

// Reads a plane where a mesh says. `scale` turns the mesh's units into the plane's pixels.
kernel void sample_plane(OUTPUT(out), INPUT(mesh), INPUT(in), Pair scale)
{
    FOR_PIXELS(out);
    OPEN(mesh);
    OPEN(in);
    const Pair origin = {0.0f, 0.0f};
    const Place place = placeOf(mesh, x, y, origin);
    const Footprint footprint =
        footprintAt(within(place.x * scale.x - 0.5f, (float)in.left, (float)in.right),
                    within(place.y * scale.y - 0.5f, (float)in.top, (float)in.bottom), out.right - x);
    store(out, 0, x, y, interpolate(in, 0, &footprint));
}
