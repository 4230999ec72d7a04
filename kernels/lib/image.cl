// Planar images, addressed by the coordinates of their raster. A kernel looks like this:
//
//     kernel void invert(OUTPUT(out), INPUT(in))
//     {
//         FOR_PIXELS(out);
//         OPEN(in);
//         store(out, 0, x, y, 1.0f - load(in, 0, x, y));
//     }
//
// Rows are padded, so the last vector of one may be loaded and stored whole.

#include "kernels/shared/common.h"
#include "lib/vector.cl"

typedef struct {
    global float *data;           // Null for an image that is absent, such as an opaque picture's alpha.
    int offset;                   // Of the raster's origin, which may lie outside the buffer.
    int left, top, right, bottom; // All inside the image.
    int stride, planeStride, planes;
} Image;

// A pixel with no more alpha than this is hidden.
#define HIDDEN_ALPHA 1e-5f

#define INPUT(name) global const float *restrict name##Data, ImageLayout name##Layout
#define OUTPUT(name) global float *restrict name##Data, ImageLayout name##Layout
#define OPEN(name) const Image name = openImage((global float *)name##Data, name##Layout)

// Opens the image, and declares the x and y of this work-item's first pixel in it.
#define FOR_PIXELS(name)                                                                                               \
    OPEN(name);                                                                                                        \
    const int x = name.left + (int)get_global_id(0) * LANES;                                                           \
    const int y = name.top + (int)get_global_id(1);                                                                    \
    if (x > name.right || y > name.bottom)                                                                             \
    return

INLINE Image openImage(global float *data, ImageLayout layout)
{
    const Image image = {data,
                         layout.offset - layout.y * layout.stride - layout.x,
                         layout.x,
                         layout.y,
                         layout.x + layout.width - 1,
                         layout.y + layout.height - 1,
                         layout.stride,
                         layout.planeStride,
                         layout.planes};
    return image;
}

INLINE global float *pixelAt(Image image, int plane, int x, int y)
{
    return image.data + (image.offset + y * image.stride + x) + plane * image.planeStride;
}

// Has a processor start fetching what a later work-item will need. The address need not be valid.
INLINE void foresee(global const float *pixel)
{
#if defined(__x86_64__) || defined(__aarch64__)
    __builtin_prefetch((const void *)(size_t)pixel, 0, 2);
#endif
}

INLINE floatv load(Image image, int plane, int x, int y)
{
    return loadFloats(pixelAt(image, plane, x, y));
}

INLINE void store(Image image, int plane, int x, int y, floatv values)
{
    storeFloats(pixelAt(image, plane, x, y), values);
}

// Each lane from its own place. Beyond the edges, the last pixel repeats.
INLINE floatv loadEach(Image image, int plane, intv x, intv y)
{
    const intv row = withinInt(y, image.top, image.bottom) * image.stride;
    return gather(image.data, image.offset + plane * image.planeStride + row + withinInt(x, image.left, image.right));
}

// Beyond the edges, the last pixel repeats.
INLINE floatv loadClamped(Image image, int plane, int x, int y)
{
    if (LANES > 1 && x >= image.left && x + LANES - 1 <= image.right)
        return load(image, plane, x, min(max(y, image.top), image.bottom));
    return loadEach(image, plane, x + LANE_INDEX, y);
}
