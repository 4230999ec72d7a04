#pragma once

#include "pipeline/compute/image.h"
#include "pipeline/core/hash.h"

#include <algorithm>
#include <list>
#include <utility>

namespace calotype {

// Keeps the most recently used buffers under their keys.
class RecentBuffers {
public:
    explicit RecentBuffers(std::size_t capacity) : m_capacity(capacity) {}

    // `make` may call clear().
    template <typename Make>
    Buffer get(Hash key, Make make)
    {
        if (const auto found = std::ranges::find(m_entries, key, &Entry::first); found != m_entries.end()) {
            m_entries.splice(m_entries.begin(), m_entries, found);
        } else {
            // First, so that the new one can take over its memory.
            if (m_entries.size() == m_capacity)
                m_entries.pop_back();
            m_entries.emplace_front(key, make());
        }
        return m_entries.front().second;
    }

    // Whether there was any.
    bool clear() { return !std::exchange(m_entries, {}).empty(); }

private:
    using Entry = std::pair<Hash, Buffer>;

    std::size_t m_capacity;
    std::list<Entry> m_entries; // Last used first.
};

} // namespace calotype
