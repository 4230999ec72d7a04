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
    // One that is `lasting` is not displaced by newer results of its step.
    void store(Hash step, double scale, const StepResult &result, bool lasting = false);

    // Call before each render. Keeps the newest result of each of the plan's steps, and the others for one more render,
    // so that switching an operator off and on is free while a drag still reuses the same few buffers.
    void age(const Plan &plan);
    bool dropOldest();
    void clear() { m_entries.clear(); }

    // Whether an operator has asked for whole-image data, and so is likely to again.
    bool shares(const Instance &instance) const { return m_sharing.contains(instance.name()); }
    void noteSharing(const Instance &instance) { m_sharing.insert(instance.name()); }

private:
    struct Entry {
        Hash step;
        double scale;
        StepResult result;
        bool lasting;
        int age = 0;
    };

    std::list<Entry> m_entries; // Last used first.
    std::set<QString> m_sharing;
};

} // namespace calotype
