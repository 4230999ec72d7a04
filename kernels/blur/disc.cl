#include "lib/colour.cl"

// Cell i is the mean of pixels `side` i to `side` (i + 1) - 1 of the picture. Beyond the edges, the last pixel repeats.
kernel void to_cells(OUTPUT(out), INPUT(in), int side)
{
    FOR_PIXELS(out);
    OPEN(in);
    for (int plane = 0; plane < out.planes; ++plane) {
        floatv sum = 0.0f;
        for (int down = 0; down < side; ++down)
            for (int across = 0; across < side; ++across)
                sum += loadEach(in, plane, side * (x + LANE_INDEX) + across, side * y + down);
        store(out, plane, x, y, sum / (float)(side * side));
    }
}

// `weights` is a quarter of the disc, `reach` + 1 a side, halved on each axis, where a pixel is read twice. `in`
// reaches that far around `out`.
kernel void disc(OUTPUT(out), INPUT(in), global const float *weights, int reach)
{
    FOR_PIXELS(out);
    OPEN(in);
    for (int plane = 0; plane < out.planes; ++plane) {
        floatv sum = 0.0f;
        for (int down = 0; down <= reach; ++down) {
            global const float *above = pixelAt(in, plane, x, y - down), *below = pixelAt(in, plane, x, y + down);
            global const float *row = weights + down * (reach + 1);
            floatv ofRows = 0.0f;
            for (int across = 0; across <= reach && row[across] > 0.0f; ++across)
                ofRows += row[across] * ((loadFloats(above - across) + loadFloats(above + across)) +
                                         (loadFloats(below - across) + loadFloats(below + across)));
            sum += ofRows;
        }
        store(out, plane, x, y, sum);
    }
}

kernel void strengthen_lights(OUTPUT(out), INPUT(in), float white, float gain)
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = loadRgb(in, x, y);
    const floatv share = square(smoothRamp(0.7f * white, white, largest(colour)));
    storeRgb(out, x, y, scaleRgb(colour, 1.0f + (gain - 1.0f) * share));
}
