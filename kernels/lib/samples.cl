// As Sample in pipeline/core/bitmap.h.
enum { UInt8, UInt16, Float32 };

// A raw's are of one of the last two types.
static inline float rawSample(global const uchar *samples, int sample, size_t index)
{
    return sample == UInt16 ? (float)((global const ushort *)samples)[index] : ((global const float *)samples)[index];
}
