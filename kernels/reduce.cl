#include "lib/image.cl"

#define MAXIMUM 1

INLINE float combine(int reduction, float a, float b)
{
    return reduction == MAXIMUM ? fmax(a, b) : a + b;
}

// One stage: each work-group, whose size is a power of two, turns its share of a plane's rows into one pixel of `out`.
kernel void reduce(OUTPUT(out), INPUT(in), int reduction, local float *scratch)
{
    OPEN(out);
    OPEN(in);
    const int plane = get_global_id(1);
    const int item = get_local_id(0);
    const int items = get_local_size(0);
    const float nothing = reduction == MAXIMUM ? -FLT_MAX : 0.0f;

    floatv lanes = nothing;
    for (int y = in.top + get_group_id(0); y <= in.bottom; y += get_num_groups(0)) {
        for (int x = in.left + item * LANES; x <= in.right; x += items * LANES) {
            const floatv values = x + LANE_INDEX <= in.right ? load(in, plane, x, y) : nothing;
            lanes = reduction == MAXIMUM ? greater(values, lanes) : lanes + values;
        }
    }
    float own = nothing;
    for (int lane = 0; lane < LANES; ++lane)
        own = combine(reduction, own, laneOf(lanes, lane));
    scratch[item] = own;

    for (int distance = items / 2; distance > 0; distance /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < distance)
            scratch[item] = combine(reduction, scratch[item], scratch[item + distance]);
    }
    if (item == 0)
        *pixelAt(out, plane, get_group_id(0), 0) = scratch[0];
}
