#include "pipeline/core/worker.h"

#include <utility>

namespace calotype {

Worker::Worker() : m_thread([this](const std::stop_token &quit) { serve(quit); }) {}

Worker::~Worker()
{
    submit({});
}

void Worker::submit(Job job)
{
    const std::scoped_lock lock(m_mutex);
    // The replaced job is destroyed with the argument, outside the lock.
    m_next.swap(job);
    m_running.request_stop();
    m_submitted.notify_one();
}

void Worker::serve(const std::stop_token &quit)
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        if (!m_submitted.wait(lock, quit, [this] { return m_next != nullptr; }))
            return;
        const Job job = std::exchange(m_next, {});
        m_running = {};
        const std::stop_token stop = m_running.get_token();
        lock.unlock();
        job(stop);
    }
}

} // namespace calotype
