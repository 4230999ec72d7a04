#include "pipeline/engine/statistics.h"

#include <algorithm>

namespace calotype {

Statistics::Promise Statistics::promise(Hash plan)
{
    const std::scoped_lock lock(m_mutex);
    return {this, [this, entry = m_promised.insert(plan)](void *) {
                const std::scoped_lock releasing(m_mutex);
                m_promised.erase(entry);
                m_changed.notify_all();
            }};
}

void Statistics::publish(Hash key, Values values)
{
    constexpr std::size_t mostFloats = 16 << 20;
    constexpr std::size_t mostEntries = 256;
    const std::scoped_lock lock(m_mutex);
    if (lookUp(key))
        return;
    while (!m_published.empty() && (m_floats + values->size() > mostFloats || m_published.size() >= mostEntries)) {
        m_floats -= m_published.back().second->size();
        m_published.pop_back();
    }
    m_floats += values->size();
    m_published.emplace_front(key, std::move(values));
    m_changed.notify_all();
}

Statistics::Values Statistics::find(Hash key)
{
    const std::scoped_lock lock(m_mutex);
    return lookUp(key);
}

Statistics::Values Statistics::wait(Hash key, Hash plan, const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    ++m_waiting;
    m_changed.wait(lock, stop, [&] { return lookUp(key) || !m_promised.contains(plan); });
    --m_waiting;
    return lookUp(key);
}

void Statistics::waitWhilePromised(Hash plan, const std::stop_token &stop)
{
    constexpr Hash keyOfNothing = 0;
    wait(keyOfNothing, plan, stop);
}

int Statistics::waiting() const
{
    const std::scoped_lock lock(m_mutex);
    return m_waiting;
}

Statistics::Values Statistics::lookUp(Hash key)
{
    const auto found = std::ranges::find(m_published, key, &std::pair<Hash, Values>::first);
    if (found == m_published.end())
        return {};
    m_published.splice(m_published.begin(), m_published, found);
    return found->second;
}

} // namespace calotype
