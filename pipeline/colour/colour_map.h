#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/core/hash.h"

#include <functional>
#include <future>
#include <vector>

namespace calotype {

// A conversion that a kernel can apply: a matrix, a clip to the unit cube, perhaps a table, and another matrix.
struct ColourMap {
    // Changes interleaved colours of three channels in place.
    using Conversion = std::function<void(std::vector<float> &)>;

    // How the nodes of a table are spaced in linear light.
    static constexpr ToneCurve spacing{2.2F};

    Matrix3 before{};
    Matrix3 after{};
    int size = 0;         // Nodes along each of the table's axes. There is no table if it is 0.
    ToneCurve encoding{}; // Of the table's values, which are decoded after they have been interpolated.
    Hash key = 0;         // Tells the table from any other.
    std::shared_future<std::vector<float>> entries{}; // Four floats each, with red changing fastest.

    // Adds a table of `convert`, which is given linear colours as they are after the clip. The first thread to want
    // the entries works them out.
    void tabulate(int nodes, Hash identity, Conversion convert);
};

// Devices cannot go beyond 0 and 1, though lcms2 lets floats do so.
void clipToDevice(std::vector<float> &values);

} // namespace calotype
