#include "pipeline/library/job_queue.h"

#include <limits>

namespace calotype {

JobQueue::Lane::Lane(JobQueue &queue, Priority priority, int width)
    : m_queue(queue), m_priority(priority), m_width(width)
{
    const std::scoped_lock lock(queue.m_mutex);
    queue.m_lanes.insert(std::ranges::upper_bound(queue.m_lanes, priority, {}, &Lane::m_priority), this);
}

JobQueue::Lane::~Lane()
{
    // Out of the list first, so that a job that a running one adds is never started.
    std::unique_lock lock(m_queue.m_mutex);
    std::erase(m_queue.m_lanes, this);
    m_queue.m_finished.wait(lock, [this] { return m_running == 0; });
}

void JobQueue::Lane::start(std::function<void()> job)
{
    const std::scoped_lock lock(m_queue.m_mutex);
    m_waiting.push_back(std::move(job));
    m_queue.dispatch();
}

void JobQueue::Lane::clear()
{
    std::deque<std::function<void()>> dropped; // What they hold is freed outside the lock.
    const std::scoped_lock lock(m_queue.m_mutex);
    dropped.swap(m_waiting);
    m_queue.m_finished.notify_all();
}

bool JobQueue::Lane::wait(QDeadlineTimer deadline)
{
    const auto isIdle = [this] { return m_running == 0 && m_waiting.empty(); };
    std::unique_lock lock(m_queue.m_mutex);
    if (!deadline.isForever())
        return m_queue.m_finished.wait_for(lock, deadline.remainingTimeAsDuration(), isIdle);
    m_queue.m_finished.wait(lock, isIdle);
    return true;
}

JobQueue::JobQueue(int threads) : m_threads(threads)
{
    m_pool.setMaxThreadCount(std::numeric_limits<int>::max()); // dispatch() sets the limits.
}

void JobQueue::dispatch()
{
    for (Lane *lane : m_lanes) {
        const int share = lane->m_priority > Priority::Opening ? 1 : 0;
        while (!lane->m_waiting.empty() && lane->m_running < lane->m_width &&
               (lane->m_running == 0 || share == 0 || m_shared < m_threads)) {
            ++lane->m_running;
            m_shared += share;
            m_pool.start([this, lane, share, job = std::move(lane->m_waiting.front())]() mutable {
                std::exchange(job, {})();
                const std::scoped_lock lock(m_mutex);
                --lane->m_running;
                m_shared -= share;
                dispatch();
                m_finished.notify_all();
            });
            lane->m_waiting.pop_front();
        }
    }
}

} // namespace calotype
