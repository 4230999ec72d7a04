#include "pipeline/operators/spots/hole.h"

#include "pipeline/core/raster.h"

#include <numbers>
#include <optional>

namespace calotype::local {
namespace {

using Use = Hole::Use;

// The pixels beside the hole.
std::vector<QPoint> rimOf(const Grid<Use> &uses)
{
    std::vector<QPoint> rim;
    forEachPoint(uses.rect(), [&](QPoint place) {
        const auto isInHole = [&](QPoint side) { return uses.clamped(place + side) == Use::Replace; };
        if (!isInHole({}) && std::ranges::any_of(sides, isInHole))
            rim.push_back(place);
    });
    return rim;
}

float levelAt(const Grid<Float4> &picture, const std::vector<QPoint> &places)
{
    double sum = 0;
    for (const QPoint place : places)
        sum += std::log2(std::max(picture[place][1], 1e-4F));
    return float(std::exp2(sum / (double(places.size()) + 1e-9)));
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

// The mean of each 5 x 5 block.
template <typename Value>
Grid<Value> blurred(Grid<Value> grid)
{
    Grid<Value> other(grid.rect());
    for (const QPoint side : {sides[0], sides[2]}) {
        forEachPoint(grid.rect(), [&](QPoint place) {
            other[place] = (grid.clamped(place - 2 * side) + grid.clamped(place - side) + grid[place] +
                            grid.clamped(place + side) + grid.clamped(place + 2 * side)) /
                           5;
        });
        std::swap(grid, other);
    }
    return grid;
}

// A texture is much the same a little way off, and so is an edge if one goes along it. A sign or a person is not.
void addOddness(Hole &hole, double thickness)
{
    constexpr int distance = 8;
    constexpr float unlike = 4;
    Grid<Float4> small = hole.features;
    Grid<float> unknown(hole.rect());
    for (const QPoint place : hole.pixelsToReplace())
        unknown[place] = 1;
    int halvings = 0;
    for (; thickness > 12 * (1 << halvings) || areaOf(small.rect()) > 120'000; ++halvings) {
        small = halved(small);
        unknown = halved(unknown);
    }
    const QRect rect = small.rect();
    Grid<float> least(rect, unlike);
    forEachPoint({-distance, 0, 2 * distance + 1, distance + 1}, [&](QPoint offset) {
        if (std::lround(std::hypot(offset.x(), offset.y())) != distance)
            return;
        Grid<float> differences(rect);
        forEachPoint(rect, [&](QPoint place) {
            const Float4 difference = (small[place] - small.clamped(place + offset)) * Float4{1, 2, 2, 0};
            if (unknown[place] == 0)
                differences[place] = unknown.clamped(place + offset) == 0 ? sumOf(difference * difference) : unlike;
        });
        differences = blurred(std::move(differences));
        forEachPoint(rect & rect.translated(-offset), [&](QPoint place) {
            least[place] = std::min(least[place], differences[place]);
            if (unknown[place] == 0)
                least[place + offset] = std::min(least[place + offset], differences[place]);
        });
    });
    // Where all is odd, nothing stands out.
    Grid<float> usual = least;
    forEachPoint(rect, [&](QPoint place) { usual[place] = std::min(usual[place], 0.4F); });
    usual = blurred(blurred(halved(halved(usual))));
    forEachPoint(rect, [&](QPoint place) {
        least[place] = std::max(least[place] - 2 * usual[halved(halved(place))] - 0.05F, 0.0F);
    });
    hole.oddness = Grid<float>(hole.rect());
    forEachPoint(hole.rect(),
                 [&](QPoint place) { hole.oddness[place] = least[{place.x() >> halvings, place.y() >> halvings}]; });
}

// A strip of the picture beside the hole, as five lanes that lead away from it.
struct Strip {
    static constexpr int lanes = 5;
    static constexpr int steps = 6;
    static constexpr float noise = 0.001F;

    std::array<Float4, lanes> means{};
    Float4 level{};
    float along = 0; // Variances.
    float across = 0;

    static std::optional<Strip> from(const Grid<Float4> &smooth, const Hole &hole, QPointF start, QPointF away,
                                     double length)
    {
        const QPointF aside = QPointF(-away.y(), away.x()) * std::clamp(length / 16, 1.0, 3.0);
        constexpr std::array<int, lanes> places{-3, -1, 0, 1, 3};
        Strip strip;
        for (int lane = 0; lane < lanes; ++lane) {
            Float4 sum{};
            Float4 squares{};
            float count = 0;
            for (int step = 0; step < steps; ++step) {
                const QPoint place = (start + places[lane] * aside + away * (1 + step * length / steps)).toPoint();
                if (isIn(place, hole.rect()) && hole.uses[place] != Use::Replace) {
                    sum += smooth[place];
                    squares += smooth[place] * smooth[place];
                    ++count;
                }
            }
            if (count < steps - 1)
                return {};
            strip.means[lane] = sum / count;
            strip.level += strip.means[lane] / lanes;
            strip.along += sumOf(squares / count - strip.means[lane] * strip.means[lane]) / lanes;
        }
        for (const Float4 mean : strip.means)
            strip.across += sumOf((mean - strip.level) * (mean - strip.level)) / lanes;
        return strip;
    }

    // Above 1 for an edge that runs along the strip, or along both strips.
    float clarity() const { return across / (along + noise); }
    float clarityWith(const Strip &other) const
    {
        float sum = 0;
        for (int lane = 0; lane < lanes; ++lane) {
            const Float4 difference = means[lane] - other.means[lane] - 0.7F * (level - other.level);
            sum += sumOf(difference * difference) / lanes;
        }
        return std::min(across, other.across) / ((along + other.along + sum) / 2 + noise);
    }
};

Grid<Float4> withoutGrain(const Hole &hole)
{
    Grid<Float4> smooth(hole.rect());
    forEachPoint(hole.rect(), [&](QPoint place) {
        float count = 1e-9F;
        forEachPoint(grown({place, place}, 1) & hole.rect(), [&](QPoint near) {
            smooth[place] += hole.features[near];
            count += float(hole.uses[near] != Use::Replace);
        });
        smooth[place] /= count;
    });
    return smooth;
}

// One that comes out again on the far side is sure. Any other must be long, and fades.
void drawEdge(Hole &hole, Grid<float> &weights, const Grid<Float4> &smooth, QPoint start, QPointF inward,
              double thickness)
{
    constexpr float faintest = 0.5F;
    const double length = std::clamp(0.7 * thickness, 8.0, 48.0);
    // What runs the length of a stroke is the thing to be removed, whose ends stick out.
    const int farthest = int(4 * thickness) + 2;
    const auto at = [&](int step) { return (start + step * inward).toPoint(); };
    const auto isInHole = [&](int step) { return isIn(at(step), hole.rect()) && hole.uses[at(step)] == Use::Replace; };
    const auto near = isInHole(1) ? Strip::from(smooth, hole, start, -inward, length) : std::nullopt;
    if (!near || near->clarity() < faintest)
        return;
    int span = 1;
    while (span < farthest && isInHole(span))
        ++span;
    if (span == farthest)
        return;
    const auto longer = Strip::from(smooth, hole, start, -inward, 4 * length);
    const auto far = Strip::from(smooth, hole, start + span * inward, inward, length);
    const float alone = longer ? std::min({longer->clarity(), near->clarity(), 4.0F}) : 0;
    const float both = far ? near->clarityWith(*far) : 0;
    const Float4 first = near->means[Strip::lanes / 2];
    const Float4 last = far && both > alone ? far->means[Strip::lanes / 2] : first;
    for (int step = 1; step < span; ++step) {
        const float clarity = std::max(both, alone / (1 + float(step / thickness)));
        if (clarity < faintest)
            break;
        const float sureness = std::pow(std::min(clarity, 1e3F), 4.0F);
        const float weight = sureness * sureness; // Or those that are a little askew would blur a thin line.
        const QPoint place = at(step);
        hole.edges[place] += weight * (first + (last - first) * (float(step) / float(span)));
        weights[place] += weight;
        if (const float trust = sureness / (sureness + 3); trust > hole.trust[place]) {
            hole.trust[place] = trust;
            hole.courses[place] = inward;
        }
    }
}

// Patches see too little to carry a faint edge over a wide hole. So, as Sun, Yuan, Jia and Shum (2005) have the user
// do, edges are drawn through it first: from each pixel of the rim, in each direction in which the picture changes
// much less than across it.
void addEdges(Hole &hole, const std::vector<QPoint> &rim, double thickness)
{
    const int directions = std::clamp(int(6 * thickness), 32, 240);
    hole.edges = Grid<Float4>(hole.rect());
    hole.courses = Grid<QPointF>(hole.rect());
    hole.trust = Grid<float>(hole.rect());
    Grid<float> weights(hole.rect());
    const Grid<Float4> smooth = withoutGrain(hole);
    for (int direction = 0; direction < directions; ++direction) {
        const double angle = 2 * std::numbers::pi * direction / directions;
        const QPointF inward(std::cos(angle), std::sin(angle));
        for (const QPoint start : rim)
            drawEdge(hole, weights, smooth, start, inward, thickness);
    }
    for (const QPoint place : hole.pixelsToReplace())
        hole.edges[place] /= std::max(weights[place], 1e-9F);
}

} // namespace

Hole Hole::in(const Grid<Float4> &picture, Grid<Use> uses)
{
    // It levels off, or one vivid thing beside the hole would outweigh all else.
    const auto hue = [](float stops) { return 2.5F * stops / (1 + std::abs(stops) / 2); };
    const std::vector<QPoint> rim = rimOf(uses);
    const float flare = 0.3F * levelAt(picture, rim);
    Hole hole{Grid<Float4>(picture.rect()), std::move(uses)};
    forEachPoint(hole.rect(), [&](QPoint place) {
        const Float4 stops = stopsOf(picture[place], flare);
        if (hole.uses[place] != Use::Replace)
            hole.features[place] =
                Float4{(stops[0] + 2 * stops[1] + stops[2]) / 4, hue(stops[0] - stops[1]), hue(stops[2] - stops[1]), 0};
    });
    addDetail(hole);
    // Half the width of a long stroke.
    const double thickness = double(hole.pixelsToReplace().size()) / double(rim.size() + 1);
    addOddness(hole, thickness);
    addEdges(hole, rim, thickness);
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
