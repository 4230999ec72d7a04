#include "pipeline/engine/statistics.h"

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
    const std::scoped_lock lock(m_mutex);
    if (!find(key))
        m_published.insert(key, std::move(values));
    m_changed.notify_all();
}

Statistics::Values Statistics::find(Hash key)
{
    return m_published.find(key);
}

Statistics::Values Statistics::wait(Hash key, Hash plan, const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    ++m_waiting;
    m_changed.wait(lock, stop, [&] { return find(key) || !m_promised.contains(plan); });
    --m_waiting;
    return find(key);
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

} // namespace calotype
