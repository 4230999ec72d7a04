#include "kernels/shared/denoise.h"
#include "lib/image.cl"

// Of the orthonormal DCT-II: cos(pi k / 16) / 2, for k up to a quarter turn.
constant float cosines[9] = {0.5f,        0.49039264f, 0.46193977f, 0.41573481f, 0.35355339f,
                             0.27778512f, 0.19134172f, 0.09754516f, 0.0f};

INLINE float wave(int frequency, int position)
{
    const int turn = frequency == 0 ? 4 : (2 * position + 1) * frequency % 32;
    const int folded = min(turn, 32 - turn);
    return folded <= 8 ? cosines[folded] : -cosines[16 - folded];
}

// Transforms the rows and writes them as columns, so that twice over it is the whole transform.
INLINE void transformRows(const float in[NOISE_BLOCK_SIDE][NOISE_BLOCK_SIDE],
                          float out[NOISE_BLOCK_SIDE][NOISE_BLOCK_SIDE])
{
    for (int row = 0; row < NOISE_BLOCK_SIDE; ++row) {
        UNROLL
        for (int frequency = 0; frequency < NOISE_BLOCK_SIDE; ++frequency) {
            float sum = 0.0f;
            UNROLL
            for (int position = 0; position < NOISE_BLOCK_SIDE; ++position)
                sum += wave(frequency, position) * in[row][position];
            out[frequency][row] = sum;
        }
    }
}

// One work-item for each 8 x 8 block. Its cosine coefficients are dealt into two sets: one says how busy the block is,
// and the other, with no low frequencies, measures its noise. So choosing quiet blocks does not choose low noise.
kernel void measure_blocks(global NoiseBlock *restrict blocks, INPUT(in))
{
    OPEN(in);
    const int columns = inLayout.width / NOISE_BLOCK_SIDE, column = get_global_id(0), row = get_global_id(1);
    if (column >= columns || row >= inLayout.height / NOISE_BLOCK_SIDE)
        return;
    global NoiseBlock *block = &blocks[row * columns + column];
    for (int channel = 0; channel < 3; ++channel) {
        float values[NOISE_BLOCK_SIDE][NOISE_BLOCK_SIDE], halfway[NOISE_BLOCK_SIDE][NOISE_BLOCK_SIDE];
        int repeats = 0;
        for (int y = 0; y < NOISE_BLOCK_SIDE; ++y) {
            for (int x = 0; x < NOISE_BLOCK_SIDE; ++x) {
                values[y][x] =
                    *pixelAt(in, channel, in.left + column * NOISE_BLOCK_SIDE + x, in.top + row * NOISE_BLOCK_SIDE + y);
                repeats += x > 0 && values[y][x] == values[y][x - 1];
            }
        }
        transformRows(values, halfway);
        transformRows(halfway, values);
        float busyness = 0.0f, energy = 0.0f;
        int measured = 0;
        for (int index = 1; index < NOISE_BLOCK_SIDE * NOISE_BLOCK_SIDE; ++index) {
            const int u = index % NOISE_BLOCK_SIDE, v = index / NOISE_BLOCK_SIDE;
            const float power = values[v][u] * values[v][u];
            const bool measures = u + v >= 4 && (u + v) % 2 == 0;
            energy += measures ? power : 0.0f;
            measured += measures;
            busyness += measures ? 0.0f : power;
        }
        block->busyness[channel] = busyness;
        block->variance[channel] = energy / measured;
        if (channel == 0) {
            block->luma = values[0][0] / NOISE_BLOCK_SIDE;
            block->repeats = repeats / (float)(NOISE_BLOCK_SIDE * (NOISE_BLOCK_SIDE - 1));
        }
    }
}
