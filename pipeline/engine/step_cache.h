#pragma once

#include "pipeline/engine/plan.h"

#include <list>
#include <set>

namespace calotype {

struct StepResult {
    Picture picture;
    Notes notes{}; // Of this step and those before it.
};

// One renderer's recent results on the device, under the hash of their step. It is not a Cache, because a step may have
// several results, which are found by their region and expire with the plan.
class StepCache {
public:
    std::optional<StepResult> find(Hash step, const Region &region);
    // One that is `lasting` is displaced only by another such of its step.
    void store(Hash step, double scale, const StepResult &result, bool lasting = false);

    // For what is costly: full-size tiles that are fixed to the picture, so that a pan, a zoom and an exact frame all
    // find them. This gives `rect`, and has `render` make the tiles that are missing, which lie within `bounds`. Unless
    // they are `inView`, new ones are the first to be dropped: a pass over more than fits would otherwise push out each
    // tile just before the next pass needs it.
    StepResult fromTiles(Queue &queue, Hash step, const QRect &rect, const QRect &bounds, bool inView,
                         const std::function<StepResult(const QRect &)> &render);
    bool hasTiles(Hash step, const QRect &rect) const;

    // Call before each render. Keeps the newest result of each of the plan's steps, and the others for one more render,
    // so that switching an operator off and on is free while a drag still reuses the same few buffers. Tiles
    // stay while their step is in the plan, and for a few renders more.
    void age(const Plan &plan);
    bool dropOldest();
    void clear() { m_entries.clear(); }

    // Whether an operator has asked for whole-image data, and so is likely to again.
    bool shares(const Instance &instance) const { return m_sharing.contains(instance.name()); }
    void noteSharing(const Instance &instance) { m_sharing.insert(instance.name()); }

private:
    enum class Kind { Passing, Lasting, Tile };

    struct Entry {
        Hash step;
        double scale;
        StepResult result;
        Kind kind;
        int age = 0;
    };

    std::vector<QRect> missingCells(Hash step, const QRect &rect) const;

    std::list<Entry> m_entries; // Last used first.
    std::set<QString> m_sharing;
};

} // namespace calotype
