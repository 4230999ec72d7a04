#include "pipeline/operators/film/gamut.h"

#include "pipeline/colour/standard_spaces.h"

#include <algorithm>
#include <cmath>

namespace calotype::film {
namespace {

constexpr Matrix3 xyzToCones{{{{0.8189330101, 0.3618667424, -0.1288597137},
                               {0.0329845436, 0.9293118715, 0.0361456387},
                               {0.0482003018, 0.2643662691, 0.6338517070}}}};
constexpr Matrix3 rootsToLab{{{{0.2104542553, 0.7936177850, -0.0040720468},
                               {1.9779984951, -2.4285922050, 0.4505937099},
                               {0.0259040371, 0.7827717662, -0.8086757660}}}};

// In the order of GamutSpace.
constexpr std::array spaces{srgbPrimaries, standardSpaces[1].primaries, standardSpaces[2].primaries, workingPrimaries};

// The cones' cube roots are lightness + chroma * direction.
double greatestChroma(const Matrix3 &conesToRgb, double lightness, const Vector3 &direction)
{
    double inside = 0;
    for (int halvings = 2; halvings < 16; ++halvings) {
        const double chroma = inside + 1.0 / (1 << halvings);
        const auto cone = [&](int index) {
            const double root = lightness + chroma * direction[index];
            return root * root * root;
        };
        const auto [lowest, highest] = std::ranges::minmax(conesToRgb * Vector3{cone(0), cone(1), cone(2)});
        inside = lowest >= 0 && highest <= 1 ? chroma : inside;
    }
    return inside;
}

} // namespace

kernels::OklabMatrices oklabMatrices()
{
    const Matrix3 toCones = xyzToCones * rgbToXyz(workingPrimaries);
    return {{toCones.floats()}, {rootsToLab.floats()}, {rootsToLab.inverted().floats()}, {toCones.inverted().floats()}};
}

std::vector<float> gamutBoundary(GamutSpace space)
{
    constexpr int rows = kernels::BOUNDARY_ROWS;
    constexpr int columns = kernels::BOUNDARY_COLUMNS;
    const Matrix3 conesToRgb = (xyzToCones * rgbToXyz(spaces[static_cast<int>(space)])).inverted();
    std::vector<float> table(rows * columns);
    for (int column = 0; column < columns; ++column) {
        const double hue = 4.0 * column / (columns - 1);
        const double a = std::abs(hue - 2) - 1;
        const double b = std::copysign(1 - std::abs(a), 2 - hue);
        const Vector3 direction = rootsToLab.inverted() * Vector3{0, a / std::hypot(a, b), b / std::hypot(a, b)};
        for (int row = 0; row < rows; ++row)
            table[row * columns + column] =
                static_cast<float>(greatestChroma(conesToRgb, row / (rows - 1.0), direction));
    }
    return table;
}

} // namespace calotype::film
