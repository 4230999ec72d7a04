#include "pipeline/colour/spaces.h"

namespace calotype {

Chromaticity Chromaticity::of(const Vector3 &xyz)
{
    const double sum = xyz[0] + xyz[1] + xyz[2];
    return {xyz[0] / sum, xyz[1] / sum};
}

Vector3 Chromaticity::xyz() const
{
    return {x / y, 1, (1 - x - y) / y};
}

Matrix3 rgbToXyz(const Primaries &primaries)
{
    const auto &[red, green, blue, white] = primaries;
    const Matrix3 unscaled{{{{red.x, green.x, blue.x},
                             {red.y, green.y, blue.y},
                             {1 - red.x - red.y, 1 - green.x - green.y, 1 - blue.x - blue.y}}}};
    return unscaled * Matrix3::diagonal(unscaled.inverted() * white.xyz());
}

Matrix3 adapt(Chromaticity from, Chromaticity to, Adaptation method)
{
    constexpr Matrix3 bradford{{{{0.8951, 0.2664, -0.1614}, {-0.7502, 1.7135, 0.0367}, {0.0389, -0.0685, 1.0296}}}};
    constexpr Matrix3 cat02{{{{0.7328, 0.4296, -0.1624}, {-0.7036, 1.6975, 0.0061}, {0.0030, 0.0136, 0.9834}}}};
    const Matrix3 &cones = method == Adaptation::Bradford ? bradford : cat02;
    const Vector3 source = cones * from.xyz();
    const Vector3 target = cones * to.xyz();
    return cones.inverted() * Matrix3::diagonal({target[0] / source[0], target[1] / source[1], target[2] / source[2]}) *
           cones;
}

Matrix3 rgbToRgb(const Primaries &from, const Primaries &to)
{
    return rgbToXyz(to).inverted() * adapt(from.white, to.white) * rgbToXyz(from);
}

} // namespace calotype
