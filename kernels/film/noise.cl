// Random numbers that depend only on a pixel's place, in integers, so that every tile and device has the same.

#include "lib/vector.cl"

// Chris Wellons's lowbias32.
INLINE uintv scramble(uintv bits)
{
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return bits ^ bits >> 16;
}

INLINE uintv pixelKey(int x, int y, int seed)
{
    return scramble(asUint(x + LANE_INDEX) + scramble(scramble((uintv)(seed + 1)) + (uint)y));
}

// The variance of the square of bellNoise(); a normal variable's would be 2.
#define SQUARE_VARIANCE 1.7f

// Nearly normal, with a mean of 0 and a variance of 1: the sum of four bytes.
INLINE floatv bellNoise(uintv key, int draw)
{
    const uintv bits = scramble(key + (uint)draw * 0x9e3779b9u);
    const uintv pairs = (bits & 0x00ff00ffu) + (bits >> 8 & 0x00ff00ffu);
    return toFloat(asInt((pairs & 0xffffu) + (pairs >> 16)) - 510) * (1.0f / 147.8005f);
}
