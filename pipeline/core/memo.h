#pragma once

#include "pipeline/core/hash.h"

#include <algorithm>
#include <memory>
#include <mutex>
#include <vector>

namespace calotype {

// Keeps the most recently used results of a pure function. Threads that want the same one compute it once.
template <typename Result>
class Memo {
public:
    explicit Memo(std::size_t capacity) : m_capacity(capacity) {}

    template <typename Compute>
    std::shared_ptr<const Result> get(Hash key, Compute compute)
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = std::ranges::find(m_entries, key, &Entry::first); found != m_entries.end())
            std::rotate(found, found + 1, m_entries.end());
        else
            m_entries.emplace_back(key, std::make_shared<const Result>(compute()));
        if (m_entries.size() > m_capacity)
            m_entries.erase(m_entries.begin());
        return m_entries.back().second;
    }

private:
    using Entry = std::pair<Hash, std::shared_ptr<const Result>>;

    std::size_t m_capacity;
    std::mutex m_mutex;
    std::vector<Entry> m_entries; // Oldest first.
};

} // namespace calotype
