#include "pipeline/engine/step_cache.h"

namespace calotype {

std::optional<StepResult> StepCache::find(Hash step, const Region &region)
{
    const auto found = std::ranges::find_if(m_entries, [&](const Entry &entry) {
        return entry.step == step && entry.scale == region.scale &&
               entry.result.picture.colour.rect().contains(region.rect);
    });
    if (found == m_entries.end())
        return {};
    found->age = 0;
    m_entries.splice(m_entries.begin(), m_entries, found);
    return StepResult{found->result.picture.cropped(region.rect), found->result.notes};
}

void StepCache::store(Hash step, double scale, const StepResult &result, bool lasting)
{
    m_entries.push_front({step, scale, result, lasting});
}

void StepCache::age(const Plan &plan)
{
    constexpr int oldest = 1;
    std::set<Hash> seen;
    for (Entry &entry : m_entries)
        entry.age = plan.includes(entry.step) && (entry.lasting || seen.insert(entry.step).second) ? 0 : entry.age + 1;
    std::erase_if(m_entries, [](const Entry &entry) { return entry.age > oldest; });
}

bool StepCache::dropOldest()
{
    if (m_entries.empty())
        return false;
    m_entries.pop_back();
    return true;
}

} // namespace calotype
