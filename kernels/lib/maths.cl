// PoCL's pow, exp and log cost up to 200 times a polynomial, and drivers' versions differ from each other.
// The polynomials here are minimax fits; the tests hold each function to its stated error.

#include "lib/vector.cl"

INLINE floatv square(floatv x)
{
    return x * x;
}

INLINE floatv lerp(floatv from, floatv to, floatv share)
{
    return from + (to - from) * share;
}

// From 0 at `low` to 1 at `high`, flat at both ends.
INLINE floatv smoothRamp(floatv low, floatv high, floatv x)
{
    const floatv t = within((x - low) / (high - low), 0.0f, 1.0f);
    return t * t * (3.0f - 2.0f * t);
}

// For |x| < 2^31.
INLINE floatv fastFloor(floatv x)
{
    const floatv truncated = toFloat(toInt(x));
    return truncated > x ? truncated - 1.0f : truncated;
}

// Relative error under 3e-7. The argument is held within -126 and 127, so the result is always finite.
INLINE floatv fastExp2(floatv x)
{
    x = within(x, -126.0f, 127.0f);
    // Adding 1.5 * 2^23 rounds to a whole number, and leaves it in the low bits.
    const floatv shifted = x + 12582912.0f;
    const floatv f = x - (shifted - 12582912.0f);
    const floatv series =
        0.693146978f + f * (0.240222421f + f * (0.0555073375f + f * (0.00967151287f + f * 0.00132647239f)));
    return (1.0f + f * series) * asFloat((asUint(shifted) + 127u) << 23);
}

// Relative error about 1e-4, which is enough for a weight. The argument must be within -125 and 127.
INLINE floatv roughExp2(floatv x)
{
    const floatv shifted = x + 12582912.0f;
    const floatv f = x - (shifted - 12582912.0f);
    const floatv series = 1.0f + f * (0.69328293f + f * (0.24221096f + f * 0.05500893f));
    return asFloat(asUint(series) + (asUint(shifted) << 23));
}

// Error under 2e-7 plus the result's own rounding. Anything up to 2^-126 gives -126.
INLINE floatv fastLog2(floatv x)
{
    // Splits x into 2^exponent times 1 + f, which is between the square roots of 1/2 and 2.
    const intv bits = asInt(greater(x, FLT_MIN));
    const intv exponent = (bits - 0x3f3504f3) >> 23;
    const floatv f = asFloat(bits - exponent * 0x800000) - 1.0f;
    const floatv f2 = f * f;
    const floatv low = 1.44269477f - f * 0.721357149f + f2 * (0.480939441f - f * 0.3600872f);
    const floatv high = 0.286707546f - f * 0.250069305f + f2 * (0.236889785f - f * 0.145742958f);
    return toFloat(exponent) + f * (low + f2 * f2 * high);
}

INLINE floatv fastExp(floatv x)
{
    return fastExp2(x * M_LOG2E_F);
}

INLINE floatv fastLog(floatv x)
{
    return fastLog2(x) * M_LN2_F;
}

// 0 unless the base is positive.
INLINE floatv fastPow(floatv base, floatv exponent)
{
    return base > 0.0f ? fastExp2(exponent * fastLog2(base)) : 0.0f;
}

// For x >= 0, with a relative error under 1e-6: Newton's method for x^(-1/3), which needs no division.
INLINE floatv fastCbrt(floatv x)
{
    x = greater(x, 1e-30f);
    floatv root = asFloat(0x54a21d2a - toInt(toFloat(asInt(x)) * (1.0f / 3.0f)));
    UNROLL
    for (int step = 0; step < 3; ++step)
        root += root * (1.0f / 3.0f) * (1.0f - x * root * root * root);
    return x * root * root;
}
