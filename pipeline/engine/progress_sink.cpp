#include "pipeline/engine/progress_sink.h"

#include "pipeline/compute/queue.h"

#include <algorithm>
#include <utility>

namespace calotype {

double secondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void Stopwatch::lap(const QString &step)
{
    if (!m_timings)
        return;
    m_queue.finish();
    auto found = std::ranges::find(*m_timings, step, &Timing::step);
    if (found == m_timings->end())
        found = m_timings->insert(found, {step});
    const auto now = std::chrono::steady_clock::now();
    found->seconds += std::chrono::duration<double>(now - std::exchange(m_last, now)).count();
}

} // namespace calotype
