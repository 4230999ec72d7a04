#include "pipeline/develop/lamps.h"

#include "pipeline/develop/camera.h"

#include <algorithm>

namespace calotype {
namespace {

// A patch of clipped cells, and the sound ones that touch it.
struct Patch {
    std::vector<int> inside;
    std::vector<int> around;
};

// `owners` tells which patch has last met each cell.
Patch patchAt(const Overview &overview, int first, std::vector<int> &owners)
{
    const int width = overview.size.width();
    Patch patch{{first}, {}};
    owners[first] = first;
    for (std::size_t next = 0; next < patch.inside.size(); ++next) {
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            const QPoint place(patch.inside[next] % width + neighbour % 3 - 1,
                               patch.inside[next] / width + neighbour / 3 - 1);
            const int index = place.y() * width + place.x();
            if (QRect({}, overview.size).contains(place) && std::exchange(owners[index], first) != first)
                (overview.cells[index].isSound ? patch.around : patch.inside).push_back(index);
        }
    }
    return patch;
}

} // namespace

std::vector<float> findLamps(const Overview &overview, const Sensor &sensor)
{
    const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries) *
                           matrixFor(sensor, {.usesEmbeddedProfile = false}) * Matrix3::diagonal(sensor.asShot);
    std::vector<float> lamps;
    std::vector<int> owners(overview.cells.size(), -1);
    for (int index = 0; index < std::ssize(overview.cells); ++index) {
        if (overview.cells[index].isSound || owners[index] >= 0)
            continue;
        Patch patch = patchAt(overview, index, owners);
        Vector3 glow{};
        for (const int cell : patch.around) {
            const Vector3 &colour = overview.cells[cell].colour;
            for (int channel = 0; channel < 3; ++channel)
                glow[channel] += std::max(std::ranges::max(colour), 0.0) * colour[channel];
        }
        // Only a colour that is beyond sRGB, as few surfaces are, and that is bright enough to be the lamp's own.
        const auto [weakest, strongest] = std::ranges::minmax(toSrgb * glow);
        const double peak = std::ranges::max(glow);
        if (strongest <= 0 || peak < 0.01 * double(patch.around.size()))
            continue;
        const double certainty = std::min((-weakest / strongest - 0.02) / 0.03, 1.0);
        if (certainty <= 0)
            continue;
        lamps.resize(4 * overview.cells.size());
        patch.inside.insert(patch.inside.end(), patch.around.begin(), patch.around.end());
        for (const std::size_t cell : patch.inside) {
            for (int channel = 0; channel < 3; ++channel)
                lamps[4 * cell + channel] = float(certainty * std::max(glow[channel] / peak, 0.01));
            lamps[4 * cell + 3] = float(certainty);
        }
    }
    return lamps;
}

} // namespace calotype
