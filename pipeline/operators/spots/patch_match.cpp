// The completion of Wexler, Shechtman and Irani (2007): from coarse to fine, each patch that touches the hole finds its
// nearest in the surroundings, and those vote on the hole's pixels. The nearest are found by PatchMatch (Barnes,
// Shechtman, Finkelstein and Goldman 2009).

#include "pipeline/core/parallel.h"
#include "pipeline/core/raster.h"
#include "pipeline/operators/spots/hole.h"

#include <numbers>
#include <ranges>

namespace calotype::local {
namespace {

using Use = Hole::Use;

constexpr int patchReach = 4;
constexpr float oddnessImportance = 0.5F;

// Stripes of offsets that cost more, so that another variant does not come to the same fill.
struct Taste {
    float strength = 0;
    QPointF wave{}; // In periods a pixel.
    float phase = 0;
};

// One size of the picture.
class Level {
public:
    Level(Hole hole, int reach);

    bool hasSources() const { return !m_sources.empty(); }
    int depth() const { return m_targets.empty() ? 0 : m_depths[m_targets.back()] - m_reach; }
    Hole coarser() const;
    Hole take() { return std::move(m_hole); }

    qsizetype size() const { return std::ssize(m_targets); }
    Grid<float> badness() const;
    void takeBestOf(const std::vector<std::optional<Level>> &attempts, const std::vector<Grid<float>> &badness);
    void ignoreEdges() { m_edgePull = 0; }
    void setTaste(const Taste &taste) { m_taste = taste; }

    void peel(Random &random);
    void startFrom(const Level &coarse, Random &random);
    void refine(int rounds, Random &random, const Cancellation &cancellation);

private:
    struct Match {
        float cost = 1;
        Float4 lift{}; // What the source lacks in level.
    };

    void search(Random &random, bool backward);
    void vote();
    void guess(QPoint place, Float4 features)
    {
        m_hole.features[place] = features + m_edgePull * m_hole.trust[place] * (m_hole.edges[place] - features);
    }
    QRect patchAt(QPoint place) const { return grown({place, place}, m_reach) & m_hole.rect(); }
    bool isSource(QPoint place) const { return isIn(place, m_hole.rect()) && m_isSource[place] != 0; }
    QPoint anyOffset(QPoint place, Random &random) const
    {
        return m_sources[random.below(std::ssize(m_sources))] - place;
    }
    float handicap(QPoint offset, float excused = 0) const;
    Match compare(QPoint place, QPoint offset, float limit) const;
    void measureDepths();
    QPoint blockOf(QPoint place) const
    {
        const int side = std::max(depth(), 4);
        return {place.x() / side, place.y() / side};
    }

    Hole m_hole;
    int m_reach;
    float m_perPixel = 0;
    float m_edgePull = 1;
    Taste m_taste;
    Grid<quint8> m_isSource;
    std::vector<QPoint> m_sources;
    Grid<int> m_depths;            // Above 0 for a patch that touches the hole, and above m_reach in the hole.
    std::vector<QPoint> m_targets; // Those patches, the outermost first.
    std::vector<QPoint> m_inOrder; // The same in reading order.
    std::vector<Match> m_matches;  // Of those.
};

Level::Level(Hole hole, int reach) : m_hole(std::move(hole)), m_reach(reach), m_isSource(m_hole.clearSources(reach))
{
    m_hole.offsets = Grid<QPoint>(m_hole.rect());
    forEachPoint(m_hole.rect(), [&](QPoint place) {
        if (m_isSource[place])
            m_sources.push_back(place);
    });
    measureDepths();
    m_perPixel = 0.16F / float(std::max(depth(), 4));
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
    m_matches.resize(m_inOrder.size());
}

// A block that is half known counts as known, or the hole would grow at each size.
Hole Level::coarser() const
{
    Hole half{Grid<Float4>(halved(m_hole.rect())), Grid<Use>(halved(m_hole.rect()))};
    half.oddness = halved(m_hole.oddness);
    half.trust = halved(m_hole.trust);
    half.courses = Grid<QPointF>(half.rect());
    half.edges = Grid<Float4>(half.rect());
    forEachPoint(half.rect(), [&](QPoint place) {
        Float4 sum{};
        float known = 0;
        forEachPoint({2 * place, QSize(2, 2)}, [&](QPoint part) {
            const Use use = m_hole.uses.clamped(part);
            half.edges[place] +=
                m_hole.edges.clamped(part) * (m_hole.trust.clamped(part) / std::max(4 * half.trust[place], 1e-9F));
            if (use == Use::Keep)
                half.uses[place] = use;
            if (use != Use::Replace) {
                sum += m_hole.features.clamped(part);
                ++known;
            }
        });
        if (known < 4)
            half.uses[place] = known < 2 ? Use::Replace : Use::Keep;
        half.courses[place] = m_hole.courses.clamped(2 * place);
        half.features[place] = sum / std::max(known, 1.0F);
    });
    return half;
}

// Light, sharpness and perspective change across a picture, and most from top to bottom, so what is near
// and level is likelier to fit.
float Level::handicap(QPoint offset, float excused) const
{
    const float phase = float(QPointF::dotProduct(offset, m_taste.wave)) + m_taste.phase + 4096;
    const float ridge = 2 * std::abs(phase - float(int(phase)) - 0.5F);
    return (1 + (1 - excused) * m_perPixel * float(std::abs(offset.x()) + 3 * std::abs(offset.y()))) *
           (1 + m_taste.strength * ridge);
}

// A difference of level counts only in part, since blending will take it away.
Level::Match Level::compare(QPoint place, QPoint offset, float limit) const
{
    const QRect patch = patchAt(place);
    const float share = 1 / float(patch.width() * patch.height());
    // Along an edge, what is far fits as well as what is near.
    const float factor = handicap(offset, m_hole.trust[place]) * share;
    const Float4 forgiven{0.3F, 0.3F, 0.3F, 0};
    Float4 sum{};
    Float4 squares{};
    const float oddness = oddnessImportance * m_hole.oddness[place + offset];
    float cost = oddness;
    for (int y = patch.top(); y <= patch.bottom() && cost < limit; ++y) {
        const Float4 *here = &m_hole.features[{patch.left(), y}];
        const Float4 *there = &m_hole.features[QPoint(patch.left(), y) + offset];
        for (int x = 0; x < patch.width(); ++x) {
            const Float4 difference = here[x] - there[x];
            sum += difference;
            squares += difference * difference;
        }
        const auto count = float(patch.width() * (y + 1 - patch.top()));
        cost = oddness + factor * sumOf(squares - forgiven * sum * sum / count);
    }
    return {cost, forgiven * sum * share};
}

// The first guess goes from the rim inward, and compares only what is known by then.
void Level::peel(Random &random)
{
    const int tries = int(std::clamp<qsizetype>(400'000 / std::ssize(m_targets), 20, 400));
    Grid<float> trust(m_hole.rect(), 1);
    for (const QPoint place : m_hole.pixelsToReplace()) {
        trust[place] = m_hole.trust[place];
        m_hole.features[place] = m_hole.edges[place];
    }
    m_hole.offsets = Grid<QPoint>(m_hole.rect());
    for (const QPoint place : m_targets) {
        float lowest = HUGE_VALF;
        const auto consider = [&](QPoint offset) {
            if (!isSource(place + offset))
                return;
            Float4 sum{};
            float known = 0;
            forEachPoint(patchAt(place), [&](QPoint near) {
                known += trust[near];
                const Float4 difference = m_hole.features[near] - m_hole.features[near + offset];
                sum += trust[near] * difference * difference;
            });
            if (const float total =
                    sumOf(sum) * handicap(offset) + oddnessImportance * known * m_hole.oddness[place + offset];
                total < lowest) {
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
            guess(place, m_hole.features[place + m_hole.offsets[place]]);
            trust[place] = std::max(trust[place], std::pow(0.5F, float(std::clamp(m_depths[place] - m_reach, 1, 20))));
        }
    }
}

void Level::startFrom(const Level &coarse, Random &random)
{
    for (const QPoint place : m_inOrder) {
        const QPoint offset = 2 * coarse.m_hole.offsets[halved(place)];
        m_hole.offsets[place] = isSource(place + offset) ? offset : anyOffset(place, random);
    }
    std::ranges::fill(m_matches, Match());
    vote();
}

void Level::search(Random &random, bool backward)
{
    const qsizetype count = std::ssize(m_inOrder);
    for (qsizetype turn = 0; turn < count; ++turn) {
        const qsizetype index = backward ? count - 1 - turn : turn;
        const QPoint place = m_inOrder[index];
        QPoint &best = m_hole.offsets[place];
        Match &match = m_matches[index];
        match = compare(place, best, HUGE_VALF);
        const auto consider = [&](QPoint offset) {
            if (offset == best || !isSource(place + offset))
                return;
            if (const Match other = compare(place, offset, match.cost); other.cost < match.cost) {
                match = other;
                best = offset;
            }
        };
        for (const QPoint side : sides)
            consider(m_hole.offsets.clamped(place + side));
        // An edge is best copied from further along itself.
        for (int tries = int(6 * m_hole.trust[place]); tries > 0; --tries)
            consider((m_hole.courses[place] * random.within(4 * (depth() + m_reach)).x()).toPoint());
        // What has worked anywhere in the hole may be the period of a pattern.
        consider(m_hole.offsets[m_inOrder[random.below(count)]]);
        for (int reach = 64; reach > 0; reach /= 2)
            consider(best + random.within(reach));
    }
}

// Good matches count most, and so do patches near the rim, which carry what is known inward.
void Level::vote()
{
    std::vector<float> sorted(m_matches.size());
    std::ranges::transform(m_matches, sorted.begin(), &Match::cost);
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
                             (1 + std::min(m_matches[index].cost / (*usual + 1e-9F), 1e3F));
        forEachPoint(patchAt(place) & bounds, [&](QPoint near) {
            sums[near] += weight * (m_hole.features[near + offset] + m_matches[index].lift);
            weights[near] += weight;
        });
    }
    for (const QPoint place : m_inOrder)
        if (m_hole.uses[place] == Use::Replace)
            guess(place, sums[place] / weights[place]);
}

void Level::refine(int rounds, Random &random, const Cancellation &cancellation)
{
    for (int round = 0; round < rounds; ++round) {
        cancellation.check();
        search(random, round % 2 == 1);
        vote();
    }
}

// A whole thing that is copied from further off matches its source perfectly, and is still wrong. So it also counts
// how unlike the patches along the rim the hole has become. There is a sum for each block.
Grid<float> Level::badness() const
{
    std::vector<QPoint> rim;
    for (const QPoint place : m_inOrder)
        for (const QPoint side : sides)
            if (isSource(place + side))
                rim.push_back(place + side);
    const std::size_t rimStep = rim.size() / 500 + 1;
    constexpr int stride = 7;
    Grid<float> sums({blockOf(m_hole.rect().topLeft()), blockOf(m_hole.rect().bottomRight())});
    for (std::size_t index = 0; index < m_inOrder.size(); ++index) {
        const QPoint place = m_inOrder[index];
        sums[blockOf(place)] += m_matches[index].cost;
        if (index % stride != 0 || rim.empty() || m_depths[place] <= 2 * m_reach)
            continue;
        float lowest = HUGE_VALF;
        for (std::size_t each = 0; each < rim.size(); each += rimStep)
            lowest = std::min(lowest, compare(place, rim[each] - place, lowest).cost);
        sums[blockOf(place)] += stride * lowest;
    }
    return sums;
}

// A long stroke crosses several things, and the attempt that does best by one may spoil another.
void Level::takeBestOf(const std::vector<std::optional<Level>> &attempts, const std::vector<Grid<float>> &badness)
{
    Grid<int> choices(badness.front().rect());
    forEachPoint(choices.rect(), [&](QPoint block) {
        const auto around = [&](const Grid<float> &sums) {
            float sum = 0;
            forEachPoint(grown({block, block}, 2) & sums.rect(), [&](QPoint near) { sum += sums[near]; });
            return sum;
        };
        choices[block] = int(std::ranges::min_element(badness, {}, around) - badness.begin());
    });
    for (std::size_t index = 0; index < m_inOrder.size(); ++index) {
        const QPoint place = m_inOrder[index];
        const Level &best = *attempts[choices[blockOf(place)]];
        m_hole.offsets[place] = best.m_hole.offsets[place];
        m_matches[index] = best.m_matches[index];
    }
    vote();
}

// The finest first. At the coarsest, the middle is a few pixels from the rim.
std::vector<Level> pyramidOf(Hole hole, const Cancellation &cancellation)
{
    std::vector<Level> levels;
    // Smaller patches, if there is no room for the usual ones.
    int reach = patchReach;
    while (!levels.emplace_back(std::move(hole), reach).hasSources()) {
        hole = levels.back().take();
        levels.clear();
        --reach;
    }
    while (levels.back().depth() > reach + 1) {
        cancellation.check();
        // Large patches at the coarsest sizes would rule out all that is close to the hole or to the picture's edge.
        Level coarse(levels.back().coarser(), levels.back().depth() < 14 ? std::min(reach, 2) : reach);
        if (!coarse.hasSources() || coarse.size() == 0)
            break;
        levels.push_back(std::move(coarse));
    }
    return levels;
}

// From the last level, which is done, to the first, which is `halvings` from the full size.
void descend(std::vector<Level> &levels, int halvings, Random &random, const Cancellation &cancellation)
{
    for (int index = int(levels.size()) - 2; index >= 0; --index) {
        levels[index].startFrom(levels[index + 1], random);
        levels[index].refine(std::min(3 + 2 * (halvings + index), 8), random, cancellation);
    }
}

} // namespace

void matchPatches(Hole &hole, int variant, Random &random, const Cancellation &cancellation)
{
    std::vector<Level> levels = pyramidOf(std::move(hole), cancellation);
    const int count = int(levels.size());
    // They are too blurred to say on which pixel an edge lies.
    levels.front().ignoreEdges();
    if (variant > 0) {
        const double angle = random.below(360) * std::numbers::pi / 180;
        Taste taste{0.6F, QPointF(std::cos(angle), std::sin(angle)) / (6.0 * std::max(levels.front().depth(), 4)),
                    float(random.below(100)) / 100};
        for (Level &level : levels) {
            level.setTaste(taste);
            taste.wave *= 2;
        }
    }
    // The first guess decides the layout, and no one size suits every scene. So there are several, which are compared
    // at a size that is still cheap.
    constexpr int cheap = 10'000;
    int judged = 0;
    while (judged + 1 < count && levels[judged].size() > cheap)
        ++judged;
    const int attempts = levels[judged].size() > 2 * cheap || count == 1 ? 1 : 6;
    std::vector<std::optional<Level>> results(attempts);
    std::vector<Grid<float>> badness(attempts);
    const int seed = random.below(1 << 20);
    forEachInParallel(attempts, [&](int attempt, int) {
        Random own(seed + attempt);
        std::vector<Level> some(levels.begin() + judged, levels.end() - attempt % std::min(count - judged, 3));
        some.back().peel(own);
        some.back().refine(8, own, cancellation);
        descend(some, judged, own, cancellation);
        badness[attempt] = some.front().badness();
        results[attempt] = std::move(some.front());
    });
    levels.erase(levels.begin() + judged + 1, levels.end());
    levels.back().takeBestOf(results, badness);
    levels.back().refine(2, random, cancellation);
    descend(levels, 0, random, cancellation);
    hole = levels.front().take();
}

} // namespace calotype::local
