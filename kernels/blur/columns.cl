// Filters that carry a state from pixel to pixel. They walk down columns, where neighbouring lanes read neighbouring
// memory; a picture is transposed to be filtered along its rows.

#include "blur/band.cl"

// Stores four rows of the band at (x, y) as four columns of `out` at (y, x). It must be a new image, and `y` a
// multiple of four from its left, for the stores to be aligned.
INLINE void storeTransposed(Image out, int plane, int x, int y, Band a, Band b, Band c, Band d)
{
#if LANES == 1
    *(global float4 *)pixelAt(out, plane, y, x) = (float4)(a, b, c, d);
#else
#define PAIRS(p, q, i, j) p[i], q[i], p[j], q[j]
#define ZIP(p, q, i)                                                                                                   \
    (Band)(PAIRS(p, q, i, i + 1), PAIRS(p, q, i + 4, i + 5), PAIRS(p, q, i + 8, i + 9), PAIRS(p, q, i + 12, i + 13))
    const Band upper[2] = {ZIP(a, b, 0), ZIP(a, b, 2)};
    const Band lower[2] = {ZIP(c, d, 0), ZIP(c, d, 2)};
    // Four calls fill a cache line in each of the rows, and between them foresee the next band's.
    UNROLL
    for (int row = 0; row < 4; ++row)
        foresee(pixelAt(out, plane, y, x + BAND + (y & 12) + row));
    UNROLL
    for (int lane = 0; lane < BAND; ++lane) {
        const int side = lane / 2 % 2;
        const int first = lane / 4 * 4 + lane % 2 * 2;
        if (x + lane <= out.bottom)
            *(global float4 *)pixelAt(out, plane, y, x + lane) =
                (float4)(upper[side][first], upper[side][first + 1], lower[side][first], lower[side][first + 1]);
    }
#endif
}

kernel void transpose(OUTPUT(out), INPUT(in), int segmentLength)
{
    OPEN(out);
    OPEN(in);
    FOR_BANDS(out.top, out.bottom, out.planes);
    const int first = out.left + at.segment * segmentLength;
    for (int y = first; y < min(first + segmentLength, out.right + 1); y += 4)
        storeTransposed(out, at.plane, at.x, y, walkTo(in, at.plane, at.x, y), walkTo(in, at.plane, at.x, y + 1),
                        walkTo(in, at.plane, at.x, y + 2), walkTo(in, at.plane, at.x, y + 3));
}

// A wide box gives a GPU few work-items, so each must have several loads under way.
#define AHEAD (BAND == 1 ? 8 : 1)

// The mean of 2 radius + 1 rows and of `fringe` times the row beyond each end. A running sum would keep the rounding
// error of a very bright pixel long after it. So the rows are cut into segments as long as the window, and each window
// is the end of one segment plus the start of the next, as in van Herk's maximum filter (1992): nothing is subtracted.
kernel void box_down(OUTPUT(out), INPUT(in), int radius, float fringe)
{
    OPEN(out);
    OPEN(in);
    FOR_BANDS(out.left, out.right, out.planes);
    const int length = 2 * radius + 1;
    const int first = out.top + at.segment * length;
    const int last = min(first + length - 1, out.bottom);
    Band rows[AHEAD];
    Band ends[AHEAD];

    Band sum = loadBand(in, at.plane, at.x, first + radius);
    for (int y = first + length - 1; y >= first; y -= AHEAD) {
        UNROLL
        for (int step = 0; step < AHEAD; ++step)
            if (y - step >= first) {
                rows[step] = walkTo(in, at.plane, at.x, y - step - radius - 1);
            }
        UNROLL
        for (int step = 0; step < AHEAD; ++step)
            if (y - step >= first) {
                if (y - step <= last) {
                    foresee(pixelAt(out, at.plane, at.x + 2 * BAND, y - step));
                    storeBand(out, at.plane, at.x, y - step, sum + fringe * rows[step]);
                }
                sum += rows[step];
            }
    }

    const float share = 1.0f / (length + 2.0f * fringe);
    sum = 0.0f;
    for (int y = first; y <= last; y += AHEAD) {
        UNROLL
        for (int step = 0; step < AHEAD; ++step)
            if (y + step <= last) {
                rows[step] = walkTo(in, at.plane, at.x, y + step + radius + 1);
                ends[step] = loadBand(out, at.plane, at.x, y + step);
            }
        UNROLL
        for (int step = 0; step < AHEAD; ++step)
            if (y + step <= last) {
                storeBand(out, at.plane, at.x, y + step, (ends[step] + sum + fringe * rows[step]) * share);
                sum += rows[step];
            }
    }
}

typedef struct {
    Band value, lastStep, stepBefore;
} State;

INLINE State restingAt(Band value)
{
    const State state = {value, 0.0f, 0.0f};
    return state;
}

// An increment on the last output, so that a constant stays exactly what it is. `leaving` came in a period ago.
INLINE State advance(Recursion recursion, State state, Band entering, Band leaving)
{
    const Band target = entering + recursion.cut * (entering - leaving);
    const Band momentum = recursion.lastStep * state.lastStep + recursion.stepBefore * state.stepBefore;
    const Band step = recursion.gain * (target - state.value) + momentum;
    const State next = {state.value + step, step, state.lastStep};
    return next;
}

// Filters down and back up, and stores the result transposed. Each work-item has segmentLength + reach bands of
// `scratch`. The response ends at `reach`, so a segment that starts so much early is exact.
kernel void recurse_and_transpose(OUTPUT(out), INPUT(in), int segmentLength, Recursion recursion, local Band *scratch)
{
    OPEN(out);
    OPEN(in);
    FOR_BANDS(out.top, out.bottom, out.planes);
    const int first = out.left + at.segment * segmentLength;
    const int count = min(segmentLength, (out.right - first + 4) / 4 * 4);
    const int earliest = first - recursion.reach;
    const int last = count - 1 + recursion.reach;
#define SLOT(row) scratch[(row) * (int)get_local_size(0) + (int)get_local_id(0)]

    State state = restingAt(loadBand(in, at.plane, at.x, earliest));
    Band lowest = state.value;
#pragma unroll 4
    for (int y = earliest + 1; y <= first + last; ++y) {
        const Band entering = walkTo(in, at.plane, at.x, y);
        state = advance(recursion, state, entering, loadBand(in, at.plane, at.x, max(y - recursion.period, earliest)));
        lowest = entering < lowest ? entering : lowest;
        SLOT(max(y - first, 0)) = state.value;
    }

    state = restingAt(state.value);
    for (int row = last - 1; row >= count; --row)
        state = advance(recursion, state, SLOT(row), SLOT(last));
    for (int row = count - 4; row >= 0; row -= 4) {
        Band rows[4];
        UNROLL
        for (int index = 3; index >= 0; --index) {
            state = advance(recursion, state, SLOT(row + index), SLOT(min(row + index + recursion.period, last)));
            // Rounding beside a very bright pixel must not undershoot.
            rows[index] = state.value > lowest ? state.value : lowest;
        }
        storeTransposed(out, at.plane, at.x, first + row, rows[0], rows[1], rows[2], rows[3]);
    }
}
