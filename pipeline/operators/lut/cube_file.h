#pragma once

#include "kernels/shared/lut.h"

#include <QString>

#include <array>
#include <vector>

namespace calotype {

// A look-up table in Adobe's Cube format, or in Resolve's, which may have a 1-D shaper before the 3-D table.
struct CubeFile {
    using Domain = kernels::LutDomain;

    static constexpr int longestLine = 65536;
    static constexpr int largestCube = 144;
    static constexpr qint64 mostMegabytes = 256;

    Domain line;
    Domain cube;
    // The line's and then the cube's, in which red changes fastest. Each is red, green, blue and a 0.
    std::vector<float> entries;

    // An error names the file, and the line where there is one to blame.
    static CubeFile read(const QString &path);
};

} // namespace calotype
