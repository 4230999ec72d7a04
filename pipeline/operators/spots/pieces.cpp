// Votes are blurred, and offsets that change from pixel to pixel would scramble the grain. So one offset after another
// is offered to a square of the hole, and a graph cut finds the pixels that are better off with it: the expansion moves
// of Boykov, Veksler and Zabih (2001), with the seams of Kwatra, Schoedl, Essa, Turk and Bobick (2003).

#include "pipeline/core/raster.h"
#include "pipeline/operators/spots/hole.h"
#include "pipeline/operators/spots/min_cut.h"

namespace calotype::local {
namespace {

class Joiner {
public:
    explicit Joiner(Hole &hole) : m_hole(hole), m_matches(hole.offsets), m_isSource(hole.clearSources(1)) {}

    void improve(const QRect &square, Random &random);
    // The pixels at which seams show most, the worst first, and none close to another.
    std::vector<QPoint> worstSeams(std::size_t most) const;
    void mend(QPoint place, Random &random);

private:
    // Against the cost of a seam, which is the difference of its two sides.
    static constexpr float guessImportance = 0.15F;
    static constexpr float edgeImportance = 0.8F;
    static constexpr float oddnessImportance = 0.2F;
    static constexpr float leastSeam = 0.03F;
    static constexpr float units = 1000;

    bool isInHole(QPoint place) const { return m_hole.uses[place] == Hole::Use::Replace; }
    bool isSource(QPoint place) const { return isIn(place, m_hole.rect()) && m_isSource[place] != 0; }
    float difference(QPoint one, QPoint other) const
    {
        // A break in a strong edge shows more than a long seam in a texture. The limit keeps flows within an int.
        const float distance = std::min(lengthOf(m_hole.features.clamped(one) - m_hole.features.clamped(other)), 2.5F);
        return distance * (1 + 3 * distance);
    }
    float seam(QPoint place, QPoint next, QPoint one, QPoint other) const
    {
        return one == other ? 0
                            : leastSeam + difference(place + one, place + other) + difference(next + one, next + other);
    }
    float costOf(QPoint place, QPoint offset) const
    {
        return (guessImportance + edgeImportance * m_hole.trust[place]) * difference(place, place + offset) +
               oddnessImportance * m_hole.oddness.clamped(place + offset);
    }
    float misfit(const std::vector<QPoint> &samples, QPoint offset) const;
    void offer(const QRect &square, QPoint offset);

    Hole &m_hole;
    Grid<QPoint> m_matches;
    Grid<quint8> m_isSource;
    MinCut m_cut;
};

// What is known counts for more than what is guessed.
float Joiner::misfit(const std::vector<QPoint> &samples, QPoint offset) const
{
    constexpr float worst = 0.6F;
    float sum = 0;
    for (const QPoint place : samples)
        sum += (isInHole(place) ? 1.0F : 2.0F) *
               (isSource(place + offset) ? std::min(difference(place, place + offset), worst) : worst);
    return sum;
}

void Joiner::improve(const QRect &square, Random &random)
{
    std::vector<QPoint> inside;
    forEachPoint(square, [&](QPoint place) {
        if (isInHole(place))
            inside.push_back(place);
    });
    if (inside.empty())
        return;
    const auto anywhere = [&] { return inside[random.below(std::ssize(inside))]; };
    std::vector<QPoint> samples(std::min<std::size_t>(2 * inside.size(), 200));
    std::ranges::generate(samples, [&] { return clampedTo(anywhere() + random.within(3), m_hole.rect()); });

    std::vector<std::pair<float, QPoint>> ranked;
    const auto consider = [&](QPoint offset) {
        if (std::ranges::count(ranked, offset, &std::pair<float, QPoint>::second) == 0)
            ranked.emplace_back(misfit(samples, offset), offset);
    };
    for (int count = 0; count < 12; ++count) {
        consider(m_matches[anywhere()]);
        consider(m_hole.offsets.clamped(anywhere() + random.within(square.width() / 2)));
    }
    // An offset that suits one small patch may be a little off for the square.
    for (int count = 0; count < 12; ++count) {
        const QPoint best = std::ranges::min(ranked, {}, &std::pair<float, QPoint>::first).second;
        consider(best + random.within(count < 4 ? 8 : 2));
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<float, QPoint>::first);
    int offers = 2;
    for (const auto &[score, offset] : ranked) {
        // One that has most of the square has been offered already.
        const QPoint candidate = offset;
        const auto hasIt = [&](QPoint place) { return m_hole.offsets[place] == candidate; };
        if (2 * std::ranges::count_if(inside, hasIt) < std::ssize(inside) && offers-- > 0)
            offer(square, offset);
    }
}

std::vector<QPoint> Joiner::worstSeams(std::size_t most) const
{
    std::vector<std::pair<float, QPoint>> seams;
    for (const QPoint place : m_hole.pixelsToReplace()) {
        float cost = 0;
        for (const QPoint side : sides) {
            const QPoint next = clampedTo(place + side, m_hole.rect());
            const QPoint own = m_hole.offsets[place];
            cost += isInHole(next) ? seam(place, next, own, m_hole.offsets[next]) : 2 * difference(next, next + own);
        }
        if (constexpr float visible = 0.4F; cost > visible)
            seams.emplace_back(cost, place);
    }
    std::ranges::stable_sort(seams, std::greater(), &std::pair<float, QPoint>::first);
    std::vector<QPoint> places;
    for (const auto &each : seams) {
        const auto isClose = [&](QPoint other) { return (other - each.second).manhattanLength() < 16; };
        if (places.size() < most && std::ranges::none_of(places, isClose))
            places.push_back(each.second);
    }
    return places;
}

// Mostly an edge is a pixel or two out of line there, so the pieces nearby are offered again, a little moved.
void Joiner::mend(QPoint place, Random &random)
{
    const QRect square = grown({place, place}, 28) & m_hole.rect();
    for (const QPoint side : sides)
        offer(square, m_hole.offsets[place] + side);
    for (int count = 0; count < 6; ++count)
        if (const QPoint near = clampedTo(place + random.within(4 + 4 * count), square); isInHole(near))
            offer(square, (count % 2 == 0 ? m_hole.offsets : m_matches)[near] + random.within(1));
}

void Joiner::offer(const QRect &square, QPoint offset)
{
    const QRect nodes = grown(square, 1);
    const auto nodeAt = [&](QPoint place) {
        return (place.y() - nodes.top()) * nodes.width() + place.x() - nodes.left();
    };
    Grid<quint8> isFree(nodes);
    forEachPoint(square, [&](QPoint place) {
        isFree[place] = quint8(isInHole(place) && m_hole.offsets[place] != offset && isSource(place + offset));
    });

    m_cut.reset(nodes.size());
    forEachPoint(square, [&](QPoint place) {
        if (!isFree[place])
            return;
        const QPoint own = m_hole.offsets[place];
        float cost = costOf(place, offset) - costOf(place, own);
        for (int side = 0; side < 4; ++side) {
            const QPoint next = place + sides[side];
            if (!isIn(next, m_hole.rect()) || (isFree[next] && side % 2 == 1))
                continue;
            if (!isInHole(next)) {
                cost += 2 * (difference(next, next + offset) - difference(next, next + own));
                continue;
            }
            const QPoint theirs = m_hole.offsets[next];
            const float now = seam(place, next, own, theirs);
            const float ifThis = seam(place, next, offset, theirs);
            if (!isFree[next]) {
                cost += ifThis - now;
                continue;
            }
            const float ifThat = own == theirs ? ifThis : seam(place, next, own, offset);
            cost += (ifThis - now - ifThat) / 2;
            m_cut.addCost(nodeAt(next), int(units * (ifThat - now - ifThis) / 2));
            m_cut.link(nodeAt(place), side, int(units * std::max(ifThis + ifThat - now, 0.0F) / 2));
        }
        m_cut.addCost(nodeAt(place), int(units * cost));
    });
    m_cut.solve();
    forEachPoint(square, [&](QPoint place) {
        if (isFree[place] && m_cut.isChosen(nodeAt(place)))
            m_hole.offsets[place] = offset;
    });
}

} // namespace

void joinPieces(Hole &hole, Random &random, const Cancellation &cancellation)
{
    QRect bounds;
    for (const QPoint place : hole.pixelsToReplace())
        bounds |= QRect(place, place);
    Joiner joiner(hole);
    for (const int side : {24, 48, 96, 32}) {
        const int step = side * 2 / 3;
        for (int top = bounds.top() - side / 3; top <= bounds.bottom(); top += step) {
            for (int left = bounds.left() - side / 3; left <= bounds.right(); left += step) {
                cancellation.check();
                joiner.improve(QRect(left, top, side, side) & bounds, random);
            }
        }
    }
    for (int round = 0; round < 8; ++round) {
        for (const QPoint place : joiner.worstSeams(12)) {
            cancellation.check();
            joiner.mend(place, random);
        }
    }
}

} // namespace calotype::local
