// Richardson (1972) and Lucy's (1974) deconvolution of luminance by a Gaussian, held within bounds that leave no room
// for a halo.

#include "regression_model.cl"

// The pedestal keeps the ratios of nearly black pixels in check.
kernel void capture_light(OUTPUT(out), INPUT(in))
{
    FOR_PIXELS(out);
    OPEN(in);
    const Rgb colour = rgb(loadClamped(in, 0, x, y), loadClamped(in, 1, x, y), loadClamped(in, 2, x, y));
    store(out, 0, x, y, realLuminance(colour) + 2e-4f);
}

// A pixel stays within the range of its neighbours, so an edge gets steeper and cannot overshoot. But blur has also
// flattened thin lines and points. So one that stands out from both sides, as none does beside an edge, may go further.
kernel void capture_bounds(OUTPUT(out), INPUT(light))
{
    FOR_PIXELS(out);
    OPEN(light);
    const floatv own = load(light, 0, x, y);
    floatv low = own, high = own, dip = 0.0f, peak = 0.0f;
    UNROLL
    for (int direction = 0; direction < 4; ++direction) {
        const int dx = direction == 3 ? 1 : direction - 1, dy = direction == 3 ? 0 : 1;
        const floatv ahead = load(light, 0, x + dx, y + dy), behind = load(light, 0, x - dx, y - dy);
        low = lesser(low, lesser(ahead, behind));
        high = greater(high, greater(ahead, behind));
        const floatv first = load(light, 0, x + 2 * dx, y + 2 * dy), last = load(light, 0, x - 2 * dx, y - 2 * dy);
        const floatv ringing = 0.25f * fabs(first - last); // What a demosaic or a camera may have left at an edge.
        dip = greater(dip, lesser(first, last) - own - ringing);
        peak = greater(peak, own - greater(first, last) - ringing);
    }
    store(out, 0, x, y, lesser(low, own * own / (own + 2.0f * dip)));
    store(out, 1, x, y, greater(high, own + 2.0f * peak));
}

INLINE floatv blurredRow(Image image, int x, int y, global const float *taps, int reach)
{
    floatv sum = taps[0] * load(image, 0, x, y);
    for (int tap = 1; tap <= reach; ++tap)
        sum += taps[tap] * (load(image, 0, x - tap, y) + load(image, 0, x + tap, y));
    return sum;
}

INLINE floatv blurredBy(Image image, int x, int y, global const float *taps, int reach)
{
    floatv sum = taps[0] * blurredRow(image, x, y, taps, reach);
    for (int tap = 1; tap <= reach; ++tap)
        sum += taps[tap] * (blurredRow(image, x, y - tap, taps, reach) + blurredRow(image, x, y + tap, taps, reach));
    return sum;
}

// The taps begin with the middle one. Naming the usual reaches lets the compiler unroll the loops for them.
INLINE floatv blurred(Image image, int x, int y, global const float *taps, int reach)
{
    if (reach == 2)
        return blurredBy(image, x, y, taps, 2);
    return reach == 3 ? blurredBy(image, x, y, taps, 3) : blurredBy(image, x, y, taps, reach);
}

// What the photo has, over what the estimate would look like in it.
kernel void capture_ratio(OUTPUT(out), INPUT(light), INPUT(estimate), global const float *taps, int reach)
{
    FOR_PIXELS(out);
    OPEN(light);
    OPEN(estimate);
    store(out, 0, x, y, load(light, 0, x, y) / blurred(estimate, x, y, taps, reach));
}

kernel void capture_correct(OUTPUT(out), INPUT(estimate), INPUT(ratio), INPUT(bounds), global const float *taps,
                            int reach, float power)
{
    FOR_PIXELS(out);
    OPEN(estimate);
    OPEN(ratio);
    OPEN(bounds);
    const floatv corrected = load(estimate, 0, x, y) * fastPow(blurred(ratio, x, y, taps, reach), power);
    store(out, 0, x, y, within(corrected, load(bounds, 0, x, y), load(bounds, 1, x, y)));
}

// The estimate counts as far as 5 x 5 pixels depart from a plane by more than noise can explain, as in Wiener's filter.
// So flat areas stay as they are, and the slopes of what is out of focus too. `luma` is what `noise` describes.
kernel void capture_sharpen(OUTPUT(out), INPUT(in), INPUT(light), INPUT(estimate), INPUT(luma), Noise noise,
                            float threshold, float amount)
{
    FOR_PIXELS(out);
    OPEN(in);
    OPEN(light);
    OPEN(estimate);
    OPEN(luma);
    const floatv own = load(luma, 0, x, y);
    floatv sum = 0.0f, across = 0.0f, down = 0.0f, squares = 0.0f;
    UNROLL
    for (int index = 0; index < 25; ++index) {
        const int dx = index % 5 - 2, dy = index / 5 - 2;
        const floatv difference = load(luma, 0, x + dx, y + dy) - own;
        sum += difference;
        across += (float)dx * difference;
        down += (float)dy * difference;
        squares += square(difference);
    }
    const floatv mean = own + sum * (1.0f / 25.0f);
    const floatv detail =
        (squares - square(sum) * (1.0f / 25.0f) - (square(across) + square(down)) * (1.0f / 50.0f)) * (1.0f / 22.0f);
    floatv variance[3];
    varianceAt(noise, grey(mean), variance);
    // The second term spares the steps of a smooth gradient, and a JPEG's blocks.
    const floatv expected = 2.0f * threshold * (variance[0] + square(0.004f * mean));
    const floatv share = 1.0f - expected / greater(detail, expected);
    const floatv gain = lesser(load(estimate, 0, x, y) / load(light, 0, x, y), 3.0f);
    storeRgb(out, x, y, scaleRgb(loadRgb(in, x, y), lerp(1.0f, gain, amount * share)));
}
