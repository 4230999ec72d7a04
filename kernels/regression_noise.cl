#include "lib/image.cl"

enum { Side = 8 };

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
INLINE void transformRows(const float in[Side][Side], float out[Side][Side])
{
    for (int row = 0; row < Side; ++row) {
        UNROLL
        for (int frequency = 0; frequency < Side; ++frequency) {
            float sum = 0.0f;
            UNROLL
            for (int position = 0; position < Side; ++position)
                sum += wave(frequency, position) * in[row][position];
            out[frequency][row] = sum;
        }
    }
}

// As Block in pipeline/operators/regression/noise.cpp.
typedef struct {
    float luma;
    float repeats; // The share of the pixels that equal the one to their left.
    float busyness[3];
    float variance[3];
} Block;

// One work-item for each 8 x 8 block. Its cosine coefficients are dealt into two sets: one says how busy the block is,
// and the other, with no low frequencies, measures its noise. So choosing quiet blocks does not choose low noise.
kernel void measure_blocks(global Block *restrict blocks, INPUT(in))
{
    OPEN(in);
    const int columns = inLayout.width / Side, column = get_global_id(0), row = get_global_id(1);
    if (column >= columns || row >= inLayout.height / Side)
        return;
    global Block *block = &blocks[row * columns + column];
    for (int channel = 0; channel < 3; ++channel) {
        float values[Side][Side], halfway[Side][Side];
        int repeats = 0;
        for (int y = 0; y < Side; ++y) {
            for (int x = 0; x < Side; ++x) {
                values[y][x] = *pixelAt(in, channel, in.left + column * Side + x, in.top + row * Side + y);
                repeats += x > 0 && values[y][x] == values[y][x - 1];
            }
        }
        transformRows(values, halfway);
        transformRows(halfway, values);
        float busyness = 0.0f, energy = 0.0f;
        int measured = 0;
        for (int index = 1; index < Side * Side; ++index) {
            const int u = index % Side, v = index / Side;
            const float power = values[v][u] * values[v][u];
            const bool measures = u + v >= 4 && (u + v) % 2 == 0;
            energy += measures ? power : 0.0f;
            measured += measures;
            busyness += measures ? 0.0f : power;
        }
        block->busyness[channel] = busyness;
        block->variance[channel] = energy / measured;
        if (channel == 0) {
            block->luma = values[0][0] / Side;
            block->repeats = repeats / (float)(Side * (Side - 1));
        }
    }
}
