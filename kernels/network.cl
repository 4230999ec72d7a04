// The layers of a convolutional network, which pipeline/develop/network.cpp puts together. A work-item keeps the sums
// of ROWS rows of OUTS output planes in registers, so that each value that it loads is used many times. The output must
// have at least ROWS rows, and a multiple of OUTS planes.

#include "kernels/shared/denoise_network.h"
#include "lib/image.cl"
#include "lib/maths.cl"

#define ROWS NETWORK_ROWS(LANES)
#define OUTS NETWORK_OUTS(LANES)

// The alignment lets a GPU load four at once.
typedef struct __attribute__((aligned(16))) {
    float of[OUTS];
} Weights;

// A work-item's part of the job.
typedef struct {
    int x, y;
    int firstRow; // The last rows overlap those before them. This is the first that does not.
    int group;    // Of output planes.
} Part;

INLINE Part partOf(int left, int top, int bottom, int outputs)
{
    const int groups = outputs / OUTS;
    const int y = top + (int)get_global_id(1) / groups * ROWS;
    const int first = min(y, bottom - ROWS + 1);
    const Part part = {left + (int)get_global_id(0) * LANES, first, y - first, (int)get_global_id(1) % groups};
    return part;
}

// Over `side` x `side` pixels of every plane. A side of 2 has a stride of 2, and one of 3 is centred.
INLINE void sumUp(floatv sums[ROWS][OUTS], Image in, Part part, int side, global const Weights *weights,
                  global const Weights *biases)
{
    const int step = side == 2 ? 2 : 1;
    UNROLL
    for (int row = 0; row < ROWS; ++row) {
        UNROLL
        for (int k = 0; k < OUTS; ++k)
            sums[row][k] = biases[part.group].of[k];
    }
    weights += part.group * in.planes * side * side;
    global const float *corner = pixelAt(in, 0, step * part.x - side / 3, step * part.y - side / 3);
    NO_UNROLL
    for (int plane = 0; plane < in.planes; ++plane, corner += in.planeStride) {
        UNROLL
        for (int row = 0; row < step * (ROWS - 1) + side; ++row)
            foresee(corner + row * in.stride + 2 * step * LANES);
        UNROLL
        for (int i = 0; i < side; ++i) {
            floatv column[2 * ROWS];
            UNROLL
            for (int row = 0; row < step * (ROWS - 1) + side; ++row) {
                global const float *first = corner + row * in.stride;
                column[row] = step == 1 ? loadFloats(first + i)
                              : i == 0  ? evenLanes(loadFloats(first), loadFloats(first + LANES))
                                        : oddLanes(loadFloats(first), loadFloats(first + LANES));
            }
            UNROLL
            for (int j = 0; j < side; ++j, ++weights) {
                UNROLL
                for (int k = 0; k < OUTS; ++k) {
                    const float weight = weights->of[k];
                    UNROLL
                    for (int row = 0; row < ROWS; ++row)
                        sums[row][k] += weight * column[step * row + j];
                }
            }
        }
    }
}

#define LAYER                                                                                                          \
    OUTPUT(out), INPUT(in), INPUT(addend), global const Weights *restrict weights, int firstWeight,                    \
        global const Weights *restrict biases, int firstBias

// Declares `part` and its `sums`, for a result on these bounds.
#define SUM_UP(side, left, top, right, bottom, outputs)                                                                \
    OPEN(in);                                                                                                          \
    OPEN(addend);                                                                                                      \
    const Part part = partOf(left, top, bottom, outputs);                                                              \
    if (part.x > (right) || part.firstRow >= ROWS)                                                                     \
        return;                                                                                                        \
    floatv sums[ROWS][OUTS];                                                                                           \
    sumUp(sums, in, part, side, weights + firstWeight / OUTS, biases + firstBias / OUTS)

// Stores `addend`, if there is one, plus the sums. Those below zero are multiplied by `leak`.
INLINE void storeSums(Image out, Image addend, Part part, floatv sums[ROWS][OUTS], float leak)
{
    UNROLL
    for (int k = 0; k < OUTS; ++k) {
        const int plane = part.group * OUTS + k;
        UNROLL
        for (int row = 0; row < ROWS; ++row) {
            floatv value = greater(sums[row][k], leak * sums[row][k]);
            if (addend.data)
                value += load(addend, plane, part.x, part.y + row);
            if (row >= part.firstRow)
                store(out, plane, part.x, part.y + row, value);
        }
    }
}

kernel void convolve(LAYER, float leak)
{
    OPEN(out);
    SUM_UP(3, out.left, out.top, out.right, out.bottom, out.planes);
    storeSums(out, addend, part, sums, leak);
}

kernel void shrink(LAYER)
{
    OPEN(out);
    SUM_UP(2, out.left, out.top, out.right, out.bottom, out.planes);
    storeSums(out, addend, part, sums, 1.0f);
}

// Each four outputs are the 2 x 2 pixels of one plane. The rows of `out` must have room for two vectors at a time.
kernel void enlarge(LAYER)
{
    OPEN(out);
    SUM_UP(1, out.left >> 1, out.top >> 1, out.right >> 1, out.bottom >> 1, 4 * out.planes);
    UNROLL
    for (int k = 0; k < OUTS; k += 2) {
        const int plane = (part.group * OUTS + k) / 4;
        UNROLL
        for (int row = 0; row < ROWS; ++row) {
            const int x = 2 * part.x, y = 2 * (part.y + row) + k / 2 % 2;
            const floatv first = load(addend, plane, x, y), second = load(addend, plane, x + LANES, y);
            if (row >= part.firstRow)
                storeInterleaved(pixelAt(out, plane, x, y), sums[row][k] + evenLanes(first, second),
                                 sums[row][k + 1] + oddLanes(first, second));
        }
    }
}
