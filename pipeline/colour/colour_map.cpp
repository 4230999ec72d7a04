#include "pipeline/colour/colour_map.h"

#include <algorithm>

namespace calotype {
namespace {

std::vector<float> nodesOf(int size)
{
    std::vector<float> axis(size);
    for (int node = 0; node < size; ++node)
        axis[node] = ColourMap::spacing.linear(float(node) / float(size - 1));
    std::vector<float> colours;
    for (const float blue : axis)
        for (const float green : axis)
            for (const float red : axis)
                colours.insert(colours.end(), {red, green, blue});
    return colours;
}

} // namespace

void ColourMap::tabulate(int nodes, Hash identity, Conversion convert)
{
    size = nodes;
    key = identity;
    entries = std::async(std::launch::deferred, [nodes, curve = encoding, conversion = std::move(convert)] {
        std::vector<float> colours = nodesOf(nodes);
        conversion(colours);
        std::vector<float> padded(colours.size() / 3 * 4);
        for (std::size_t index = 0; index < colours.size(); ++index)
            padded[index / 3 * 4 + index % 3] = std::copysign(curve.encoded(std::abs(colours[index])), colours[index]);
        return padded;
    });
}

void clipToDevice(std::vector<float> &values)
{
    for (float &value : values)
        value = value > 0 ? std::min(value, 1.0F) : 0;
}

} // namespace calotype
