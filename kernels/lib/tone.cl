// What the tools that change tone and colour share.

#include "lib/colour.cl"

// Both are linear.
INLINE Rgb toSrgb(Rgb working)
{
    const Matrix matrix = {{1.6604910f, -0.5876411f, -0.0728499f, -0.1245505f, 1.1328999f, -0.0083494f, -0.0181508f,
                            -0.1005789f, 1.1187297f}};
    return transform(matrix, working);
}

INLINE Rgb fromSrgb(Rgb srgb)
{
    const Matrix matrix = {
        {0.6274039f, 0.3292830f, 0.0433131f, 0.0690973f, 0.9195404f, 0.0113623f, 0.0163914f, 0.0880133f, 0.8955953f}};
    return transform(matrix, srgb);
}

// A gain that gives way as `level` nears 1, so that it never takes the level past it.
INLINE floatv yielding(floatv gain, floatv level)
{
    return gain / (1.0f + (gain - 1.0f) * within(level, 0.0f, 1.0f));
}

// The line that guidedLines() fitted, at this pixel's own value of the guide.
INLINE floatv onLine(Image lines, int x, int y, floatv guide)
{
    return load(lines, 0, x, y) * guide + load(lines, 1, x, y);
}
