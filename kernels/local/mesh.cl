// Reads the nodes that Mesh::upload() gives. The image being written must begin at the edge of a cell.

#include "kernels/shared/mask.h"
#include "lib/colour.cl"

typedef struct {
    float x, y;
} Pair;

typedef struct {
    floatv x, y;
} Place;

INLINE floatv interpolated(Image mesh, int plane, int x, int y)
{
    global const float *above = pixelAt(mesh, plane, x / MESH_CELL, y / MESH_CELL), *below = above + mesh.stride;
    const float down = (y % MESH_CELL + 0.5f) * (1.0f / MESH_CELL);
    return lerp(above[0] + (below[0] - above[0]) * down, above[1] + (below[1] - above[1]) * down,
                (toFloat(x % MESH_CELL + LANE_INDEX) + 0.5f) * (1.0f / MESH_CELL));
}

// Where the pixels lie in the other picture, seen from `origin`.
INLINE Place placeOf(Image mesh, int x, int y, Pair origin)
{
    const Place place = {interpolated(mesh, 0, x, y) - origin.x, interpolated(mesh, 1, x, y) - origin.y};
    return place;
}
