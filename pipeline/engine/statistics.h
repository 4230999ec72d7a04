#pragma once

#include "pipeline/core/cache.h"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <set>
#include <stop_token>
#include <vector>

namespace calotype {

// Whole-image data that the pipes share. A key is the hash of everything that its values depend on, the source
// included, so no value can be stale. Any thread may use this.
class Statistics {
public:
    using Values = std::shared_ptr<const std::vector<float>>;
    // Held by a preview job that is going to publish a plan's statistics, so that the view waits for them.
    using Promise = std::shared_ptr<void>;

    Promise promise(Hash plan);
    void publish(Hash key, Values values);

    // Null if they are not there.
    Values find(Hash key);
    // The same, but waits for them as long as `plan` is promised and `stop` is not asked for.
    Values wait(Hash key, Hash plan, const std::stop_token &stop);
    void waitWhilePromised(Hash plan, const std::stop_token &stop);

    int waiting() const; // How many threads are in those two.

private:
    static constexpr std::size_t mostEntries = 256;
    static constexpr std::size_t mostFloats = 16 << 20;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Cache<std::vector<float>> m_published{mostEntries, mostFloats, [](const auto &values) { return values.size(); }};
    std::multiset<Hash> m_promised;
    int m_waiting = 0;
};

} // namespace calotype
