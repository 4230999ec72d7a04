#pragma once

#include "pipeline/core/hash.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <list>
#include <memory>
#include <mutex>

namespace calotype {

// Keeps the most recently used values, up to a number of them and a total cost. The newest stays whatever it costs.
// Any thread may use it. A look-up walks a list, so it is for hundreds of values, not for millions.
template <typename Value, typename Key = Hash>
class Cache {
public:
    using Pointer = std::shared_ptr<const Value>;
    using Cost = std::function<std::size_t(const Value &)>;

    explicit Cache(std::size_t maxCount, std::size_t maxCost = std::numeric_limits<std::size_t>::max(), Cost cost = {})
        : m_maxCount(maxCount), m_maxCost(maxCost), m_cost(std::move(cost))
    {
    }

    // Null if it is not there.
    Pointer find(const Key &key)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_entries, key, &Entry::key);
        if (found == m_entries.end())
            return {};
        m_entries.splice(m_entries.begin(), m_entries, found);
        return found->value;
    }

    // Replaces any value with that key.
    void insert(const Key &key, Pointer value)
    {
        const std::size_t cost = m_cost ? m_cost(*value) : 0;
        Entries removed;
        const std::scoped_lock lock(m_mutex);
        if (const auto found = std::ranges::find(m_entries, key, &Entry::key); found != m_entries.end())
            remove(found, removed);
        makeRoom(cost, removed);
        m_entries.push_front({key, std::move(value), cost});
        m_totalCost += cost;
    }

    // Finds the value, or inserts what `make` returns: a Value or a Pointer. Threads that want the same one make it
    // once. `make` may use the cache.
    template <typename Make>
    Pointer get(const Key &key, const Make &make)
    {
        if (Pointer found = find(key))
            return found;
        const std::scoped_lock making(m_making);
        if (Pointer found = find(key))
            return found;
        {
            // First, so that the new value can take over the memory of the one that it displaces.
            Entries removed;
            const std::scoped_lock lock(m_mutex);
            makeRoom(0, removed);
        }
        Pointer made = pointerTo(make());
        insert(key, made);
        return made;
    }

    // Removes the values for which `test(key, value)` is true, and returns whether there were any.
    template <typename Test>
    bool removeIf(const Test &test)
    {
        Entries removed;
        const std::scoped_lock lock(m_mutex);
        for (auto next = m_entries.begin(); next != m_entries.end();)
            if (const auto entry = next++; test(entry->key, *entry->value))
                remove(entry, removed);
        return !removed.empty();
    }

    bool clear()
    {
        return removeIf([](const Key &, const Value &) { return true; });
    }

private:
    struct Entry {
        Key key;
        Pointer value;
        std::size_t cost;
    };
    using Entries = std::list<Entry>;

    static Pointer pointerTo(Pointer value) { return value; }
    static Pointer pointerTo(Value value) { return std::make_shared<const Value>(std::move(value)); }

    // Entries move to `removed`, to be destroyed once the mutex is unlocked.
    void remove(typename Entries::iterator entry, Entries &removed)
    {
        m_totalCost -= entry->cost;
        removed.splice(removed.end(), m_entries, entry);
    }

    void makeRoom(std::size_t cost, Entries &removed)
    {
        while (!m_entries.empty() && (m_entries.size() >= m_maxCount || m_totalCost + cost > m_maxCost))
            remove(std::prev(m_entries.end()), removed);
    }

    std::size_t m_maxCount;
    std::size_t m_maxCost;
    Cost m_cost;
    std::recursive_mutex m_making;
    std::mutex m_mutex;
    Entries m_entries; // The most recently used first.
    std::size_t m_totalCost = 0;
};

} // namespace calotype
