#pragma once

#include "pipeline/colour/matrix.h"

namespace calotype {

struct Chromaticity {
    double x = 0;
    double y = 0;

    static Chromaticity of(const Vector3 &xyz);
    Vector3 xyz() const; // At Y = 1.
};

struct Primaries {
    Chromaticity red;
    Chromaticity green;
    Chromaticity blue;
    Chromaticity white;
};

inline constexpr Chromaticity d65{0.3127, 0.3290};
inline constexpr Chromaticity d50{0.345703, 0.358539}; // The ICC's connection white.
inline constexpr Primaries srgbPrimaries{{0.64, 0.33}, {0.30, 0.60}, {0.15, 0.06}, d65};
inline constexpr Primaries proPhotoPrimaries{{0.7347, 0.2653}, {0.1596, 0.8404}, {0.0366, 0.0001}, d50};
// ITU-R BT.2020.
inline constexpr Primaries workingPrimaries{{0.708, 0.292}, {0.170, 0.797}, {0.131, 0.046}, d65};

enum class Adaptation { Bradford, Cat02 };

Matrix3 rgbToXyz(const Primaries &primaries);
// From XYZ seen under one white to the XYZ that looks the same under another.
Matrix3 adapt(Chromaticity from, Chromaticity to, Adaptation method = Adaptation::Bradford);
// Between linear RGB spaces, white to white.
Matrix3 rgbToRgb(const Primaries &from, const Primaries &to);

} // namespace calotype
