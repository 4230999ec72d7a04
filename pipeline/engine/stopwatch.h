#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/engine/progress_sink.h"

#include <algorithm>

namespace calotype {

// Adds the time since the last lap to a step's total. With no list of timings it does nothing.
class Stopwatch {
public:
    Stopwatch(Queue &queue, std::vector<Timing> *timings) : m_queue(queue), m_timings(timings) {}

    void lap(const QString &step)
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

private:
    Queue &m_queue;
    std::vector<Timing> *m_timings;
    std::chrono::steady_clock::time_point m_last = std::chrono::steady_clock::now();
};

} // namespace calotype
