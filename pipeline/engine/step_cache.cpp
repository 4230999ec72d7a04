#include "pipeline/engine/step_cache.h"

#include "pipeline/core/tiles.h"

namespace calotype {
namespace {

constexpr int cellSide = 64;

StepResult joined(Queue &queue, std::vector<StepResult> tiles, const QRect &rect)
{
    if (tiles.size() == 1)
        return {tiles.front().picture.cropped(rect), tiles.front().notes};
    std::ranges::sort(tiles, {}, [](const StepResult &tile) { return tile.picture.colour.rect().left(); });
    StepResult whole;
    for (const auto member : {&Picture::colour, &Picture::alpha}) {
        const Image &first = tiles.front().picture.*member;
        if (first.isNull())
            continue;
        Patchwork patchwork(queue, rect, first.planes());
        for (const StepResult &tile : tiles)
            patchwork.add(tile.picture.*member);
        whole.picture.*member = patchwork.image();
    }
    for (const StepResult &tile : tiles)
        whole.notes.add(tile.notes);
    return whole;
}

} // namespace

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
    if (lasting)
        std::erase_if(m_entries, [&](const Entry &entry) { return entry.step == step && entry.kind == Kind::Lasting; });
    m_entries.push_front({step, scale, result, lasting ? Kind::Lasting : Kind::Passing});
}

std::vector<QRect> StepCache::missingCells(Hash step, const QRect &rect) const
{
    std::vector<QRect> held;
    for (const Entry &entry : m_entries)
        if (entry.step == step && entry.kind == Kind::Tile)
            held.push_back(entry.result.picture.colour.rect());
    return uncoveredCells(rect, cellSide, std::move(held));
}

bool StepCache::hasTiles(Hash step, const QRect &rect) const
{
    return missingCells(step, rect).empty();
}

// Any launch may take entries away, so the tiles that are needed are held apart from the list.
StepResult StepCache::fromTiles(Queue &queue, Hash step, const QRect &rect, const QRect &bounds, bool inView,
                                const std::function<StepResult(const QRect &)> &render)
{
    std::vector<StepResult> tiles;
    for (auto next = m_entries.begin(); next != m_entries.end();) {
        const auto entry = next++;
        if (entry->step == step && entry->kind == Kind::Tile && entry->result.picture.colour.rect().intersects(rect)) {
            tiles.push_back(entry->result);
            m_entries.splice(m_entries.begin(), m_entries, entry);
        }
    }
    // On a processor they are small, so that those that are finished outlast a cancellation.
    const int mostCells = (queue.device().isGpu ? 4608 : 1152) / cellSide;
    for (const QRect &missing : missingCells(step, rect)) {
        for (const QRect &cells : tilesOf(missing, mostCells)) {
            tiles.push_back(render(pixelsOf(cells, cellSide) & bounds));
            m_entries.insert(inView ? m_entries.begin() : m_entries.end(), {step, 1, tiles.back(), Kind::Tile});
            // Zoomed-out results that had to do without this tile can now be better.
            std::erase_if(m_entries, [](const Entry &entry) { return entry.kind == Kind::Passing && entry.scale < 1; });
        }
    }
    return joined(queue, std::move(tiles), rect);
}

void StepCache::age(const Plan &plan)
{
    std::set<Hash> seen;
    for (Entry &entry : m_entries) {
        const bool isWanted =
            plan.includes(entry.step) && (entry.kind != Kind::Passing || seen.insert(entry.step).second);
        entry.age = isWanted ? 0 : entry.age + 1;
    }
    std::erase_if(m_entries, [](const Entry &entry) { return entry.age > (entry.kind == Kind::Tile ? 3 : 1); });
}

bool StepCache::dropOldest()
{
    if (m_entries.empty())
        return false;
    m_entries.pop_back();
    return true;
}

} // namespace calotype
