#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/operators/spots/grid.h"

#include <random>

// The search for a fill has two parts. The first works out what belongs in the hole, and the second builds that from
// a few whole pieces of the surroundings.
namespace calotype::local {

// A part of a picture, with a hole in it.
struct Hole {
    enum class Use : quint8 {
        Source,  // It may be copied.
        Keep,    // It stays, but must not be copied.
        Replace, // It is in the hole.
    };

    // Lightness, two differences of colour, and how much fine detail there is. In the hole, the best guess so far.
    Grid<Float4> features;
    Grid<Use> uses;
    Grid<QPoint> offsets{};  // From each pixel of the hole to a source.
    Grid<float> oddness{};   // How far a source is from all else nearby. A copy of such a thing would be noticed.
    Grid<Float4> edges{};    // In the hole, the features of straight edges that run into it,
    Grid<QPointF> courses{}; // their directions,
    Grid<float> trust{};     // and how sure that is, from 0 to 1.

    // There must be at least one source.
    static Hole in(const Grid<Float4> &picture, Grid<Use> uses);

    const QRect &rect() const { return uses.rect(); }
    std::vector<QPoint> pixelsToReplace() const; // In reading order.
    // 1 for the sources that have only sources within `reach`.
    Grid<quint8> clearSources(int reach) const;
};

// Unlike the standard distributions, it gives the same numbers with any library.
class Random {
public:
    explicit Random(int seed) : m_engine(seed + 1) {}

    int below(qsizetype count) { return int(m_engine() % count); }
    QPoint within(int reach) { return {below(2 * reach + 1) - reach, below(2 * reach + 1) - reach}; }

private:
    std::mt19937 m_engine;
};

// Gives the hole features and offsets such that each small patch of it is like one of the surroundings.
void matchPatches(Hole &hole, int variant, Random &random, const Cancellation &cancellation);
// Changes those offsets into a few large pieces, whose seams lie where they show least.
void joinPieces(Hole &hole, Random &random, const Cancellation &cancellation);

} // namespace calotype::local
