// The completion of Wexler, Shechtman and Irani (2007): from coarse to fine, each patch that touches the hole finds its
// nearest in the surroundings, and those vote on the hole's pixels. The nearest are found by PatchMatch (Barnes,
// Shechtman, Finkelstein and Goldman 2009).

#include "pipeline/core/raster.h"
#include "pipeline/operators/spots/hole.h"

#include <ranges>

namespace calotype::local {
namespace {

using Use = Hole::Use;

constexpr int patchReach = 3;

// One size of the picture.
class Level {
public:
    Level(Hole hole, int reach);

    bool hasSources() const { return !m_sources.empty(); }
    int depth() const { return m_targets.empty() ? 0 : m_depths[m_targets.back()] - m_reach; }
    Hole coarser() const;
    Hole take() { return std::move(m_hole); }

    void peel(Random &random);
    void startFrom(const Level &coarse, Random &random);
    void search(Random &random, bool backward, int widest);
    void vote();

private:
    QRect patchAt(QPoint place) const { return grown({place, place}, m_reach) & m_hole.rect(); }
    bool isSource(QPoint place) const { return isIn(place, m_hole.rect()) && m_isSource[place] != 0; }
    QPoint anyOffset(QPoint place, Random &random) const
    {
        return m_sources[random.below(std::ssize(m_sources))] - place;
    }
    // Light, sharpness and perspective change across a picture, so what is near is likelier to fit.
    float remoteness(QPoint offset) const
    {
        return 1 + m_perPixel * float(std::abs(offset.x()) + 2 * std::abs(offset.y()));
    }
    float cost(QPoint place, QPoint offset, float limit) const;
    void measureDepths();

    Hole m_hole;
    int m_reach;
    float m_perPixel = 0;
    Grid<quint8> m_isSource;
    std::vector<QPoint> m_sources;
    Grid<int> m_depths;            // Above 0 for a patch that touches the hole, and above m_reach in the hole.
    std::vector<QPoint> m_targets; // Those patches, the outermost first.
    std::vector<QPoint> m_inOrder; // The same in reading order.
    std::vector<float> m_costs;    // Of those.
};

Level::Level(Hole hole, int reach) : m_hole(std::move(hole)), m_reach(reach), m_isSource(m_hole.clearSources(reach))
{
    m_hole.offsets = Grid<QPoint>(m_hole.rect());
    forEachPoint(m_hole.rect(), [&](QPoint place) {
        if (m_isSource[place])
            m_sources.push_back(place);
    });
    measureDepths();
    m_perPixel = 0.04F / float(std::max(depth(), 4));
}

void Level::measureDepths()
{
    constexpr int unknown = std::numeric_limits<int>::max() / 2;
    m_depths = Grid<int>(m_hole.rect());
    for (const QPoint place : m_hole.pixelsToReplace())
        forEachPoint(patchAt(place), [&](QPoint near) { m_depths[near] = unknown; });
    forEachPoint(m_hole.rect(), [&](QPoint place) {
        if (m_depths[place] > 0)
            m_inOrder.push_back(place);
    });
    const auto settle = [&](QPoint place) {
        forEachPoint(grown({place, place}, 1),
                     [&](QPoint near) { m_depths[place] = std::min(m_depths[place], m_depths.clamped(near) + 1); });
    };
    std::ranges::for_each(m_inOrder, settle);
    std::ranges::for_each(std::views::reverse(m_inOrder), settle);
    m_targets = m_inOrder;
    std::ranges::stable_sort(m_targets, {}, [&](QPoint place) { return m_depths[place]; });
    m_costs.assign(m_inOrder.size(), 1);
}

Hole Level::coarser() const
{
    Hole half{halved(m_hole.features), Grid<Use>(halved(m_hole.rect()))};
    forEachPoint(m_hole.rect(), [&](QPoint place) {
        half.uses[halved(place)] = std::max(half.uses[halved(place)], m_hole.uses[place]);
    });
    return half;
}

float Level::cost(QPoint place, QPoint offset, float limit) const
{
    const QRect patch = patchAt(place);
    const float factor = remoteness(offset) / float(patch.width() * patch.height());
    Float4 sum{};
    for (int y = patch.top(); y <= patch.bottom() && sumOf(sum) * factor < limit; ++y) {
        const Float4 *here = &m_hole.features[{patch.left(), y}];
        const Float4 *there = &m_hole.features[QPoint(patch.left(), y) + offset];
        for (int x = 0; x < patch.width(); ++x)
            sum += (here[x] - there[x]) * (here[x] - there[x]);
    }
    return sumOf(sum) * factor;
}

// The first guess goes from the rim inward, and compares only what is known by then.
void Level::peel(Random &random)
{
    const int tries = int(std::clamp<qsizetype>(400'000 / std::ssize(m_targets), 20, 400));
    Grid<float> trust(m_hole.rect(), 1);
    for (const QPoint place : m_hole.pixelsToReplace())
        trust[place] = 0;
    for (const QPoint place : m_targets) {
        float lowest = HUGE_VALF;
        const auto consider = [&](QPoint offset) {
            if (!isSource(place + offset))
                return;
            Float4 sum{};
            forEachPoint(patchAt(place), [&](QPoint near) {
                const Float4 difference = m_hole.features[near] - m_hole.features[near + offset];
                sum += trust[near] * difference * difference;
            });
            if (const float total = sumOf(sum) * remoteness(offset); total < lowest) {
                lowest = total;
                m_hole.offsets[place] = offset;
            }
        };
        forEachPoint(patchAt(place), [&](QPoint near) { consider(m_hole.offsets[near]); });
        for (int count = 0; count < tries; ++count)
            consider(count % 2 == 0 ? anyOffset(place, random) : random.within(4 * (depth() + m_reach)));
        for (int count = 0; count < 12; ++count)
            consider(m_hole.offsets[place] + random.within(2));
        if (m_hole.uses[place] == Use::Replace) {
            m_hole.features[place] = m_hole.features[place + m_hole.offsets[place]];
            trust[place] = std::pow(0.5F, float(std::clamp(m_depths[place] - m_reach, 1, 20)));
        }
    }
}

void Level::startFrom(const Level &coarse, Random &random)
{
    for (const QPoint place : m_inOrder) {
        const QPoint offset = 2 * coarse.m_hole.offsets[halved(place)];
        m_hole.offsets[place] = isSource(place + offset) ? offset : anyOffset(place, random);
    }
    vote();
}

void Level::search(Random &random, bool backward, int widest)
{
    const qsizetype count = std::ssize(m_inOrder);
    for (qsizetype turn = 0; turn < count; ++turn) {
        const qsizetype index = backward ? count - 1 - turn : turn;
        const QPoint place = m_inOrder[index];
        QPoint &best = m_hole.offsets[place];
        float lowest = cost(place, best, HUGE_VALF);
        const auto consider = [&](QPoint offset) {
            if (offset == best || !isSource(place + offset))
                return;
            if (const float total = cost(place, offset, lowest); total < lowest) {
                lowest = total;
                best = offset;
            }
        };
        for (const QPoint side : sides)
            consider(m_hole.offsets.clamped(place + side));
        // What has worked anywhere in the hole may be the period of a pattern.
        consider(m_hole.offsets[m_inOrder[random.below(count)]]);
        for (int reach = widest; reach > 0; reach /= 2)
            consider(best + random.within(reach));
        m_costs[index] = lowest;
    }
}

// Good matches count most, and so do patches near the rim, which carry what is known inward.
void Level::vote()
{
    std::vector<float> sorted = m_costs;
    const auto usual = sorted.begin() + std::ssize(sorted) * 3 / 4;
    std::ranges::nth_element(sorted, usual);
    const float fading = 4 / float(std::max(depth(), 4));

    QRect bounds;
    for (const QPoint place : m_inOrder)
        bounds |= QRect(place, place);
    Grid<Float4> sums(bounds);
    Grid<float> weights(bounds);
    for (std::size_t index = 0; index < m_inOrder.size(); ++index) {
        const QPoint place = m_inOrder[index];
        const QPoint offset = m_hole.offsets[place];
        const float weight = std::exp2(-std::min(fading * float(m_depths[place]), 60.0F)) /
                             (1 + std::min(m_costs[index] / (*usual + 1e-9F), 1e3F));
        forEachPoint(patchAt(place) & bounds, [&](QPoint near) {
            sums[near] += weight * m_hole.features[near + offset];
            weights[near] += weight;
        });
    }
    for (const QPoint place : m_inOrder)
        if (m_hole.uses[place] == Use::Replace)
            m_hole.features[place] = sums[place] / weights[place];
}

} // namespace

void matchPatches(Hole &hole, Random &random, const Cancellation &cancellation)
{
    // Smaller patches, if there is no room for the usual ones.
    std::vector<Level> levels;
    int reach = patchReach;
    while (!levels.emplace_back(std::move(hole), reach).hasSources()) {
        hole = levels.back().take();
        levels.clear();
        --reach;
    }
    // At the coarsest, a patch reaches from the rim to the middle.
    while (levels.back().depth() > patchReach + 2) {
        cancellation.check();
        Level coarse(levels.back().coarser(), reach);
        if (!coarse.hasSources())
            break;
        levels.push_back(std::move(coarse));
    }

    levels.back().peel(random);
    for (int index = int(levels.size()) - 1; index >= 0; --index) {
        Level &level = levels[index];
        if (index + 1 < std::ssize(levels))
            level.startFrom(levels[index + 1], random);
        const int rounds = std::min(4 + 4 * index + (levels.size() == 1 ? 4 : 0), 16);
        for (int round = 0; round < rounds; ++round) {
            cancellation.check();
            level.search(random, round % 2 == 1, 64);
            level.vote();
        }
    }
    hole = levels.front().take();
}

} // namespace calotype::local
