#include "pipeline/operators/spots/hole.h"

#include "pipeline/core/raster.h"

namespace calotype::local {
namespace {

using Use = Hole::Use;

// The level of light beside the hole.
float levelAround(const Grid<Float4> &picture, const Grid<Use> &uses)
{
    double sum = 0;
    double count = 1e-9;
    forEachPoint(picture.rect(), [&](QPoint place) {
        const auto isInHole = [&](QPoint side) { return uses.clamped(place + side) == Use::Replace; };
        if (!isInHole({}) && std::ranges::any_of(sides, isInHole)) {
            sum += std::log2(std::max(picture[place][1], 1e-4F));
            ++count;
        }
    });
    return float(std::exp2(sum / count));
}

// Without this, averaging would favour smooth sources: Newson, Almansa, Gousseau and Perez (2017).
void addDetail(Hole &hole)
{
    constexpr float importance = 2;
    Grid<Float4> slopes(hole.rect()); // Their sum and their count.
    forEachPoint(hole.rect(), [&](QPoint place) {
        for (const QPoint next : {place + sides[0], place + sides[2]})
            if (hole.uses[place] != Use::Replace && hole.uses.clamped(next) != Use::Replace)
                slopes[place] += Float4{std::abs(hole.features.clamped(next)[0] - hole.features[place][0]), 1, 0, 0};
    });
    forEachPoint(hole.rect(), [&](QPoint place) {
        Float4 sum{};
        forEachPoint(grown({place, place}, 1), [&](QPoint near) { sum += slopes.clamped(near); });
        hole.features[place][3] = importance * sum[0] / std::max(sum[1], 1.0F);
    });
}

} // namespace

Hole Hole::in(const Grid<Float4> &picture, Grid<Use> uses)
{
    // It levels off, or one vivid thing beside the hole would outweigh all else.
    const auto hue = [](float stops) { return 1.5F * stops / (1 + std::abs(stops) / 2); };
    const float flare = 0.3F * levelAround(picture, uses);
    Hole hole{Grid<Float4>(picture.rect()), std::move(uses)};
    forEachPoint(hole.rect(), [&](QPoint place) {
        const Float4 stops = stopsOf(picture[place], flare);
        if (hole.uses[place] != Use::Replace)
            hole.features[place] =
                Float4{(stops[0] + 2 * stops[1] + stops[2]) / 4, hue(stops[0] - stops[1]), hue(stops[2] - stops[1]), 0};
    });
    addDetail(hole);
    return hole;
}

std::vector<QPoint> Hole::pixelsToReplace() const
{
    std::vector<QPoint> pixels;
    forEachPoint(rect(), [&](QPoint place) {
        if (uses[place] == Use::Replace)
            pixels.push_back(place);
    });
    return pixels;
}

Grid<quint8> Hole::clearSources(int reach) const
{
    Grid<quint8> clear(rect());
    forEachPoint(grown(rect(), -reach), [&](QPoint place) { clear[place] = 1; });
    forEachPoint(rect(), [&](QPoint place) {
        const auto isSource = [&](QPoint side) { return uses.clamped(place + side) == Use::Source; };
        if (!isSource({}))
            forEachPoint(grown({place, place}, std::ranges::any_of(sides, isSource) ? reach : 0) & rect(),
                         [&](QPoint near) { clear[near] = 0; });
    });
    return clear;
}

} // namespace calotype::local
