#pragma once

#include <QDeadlineTimer>
#include <QThreadPool>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <vector>

namespace calotype {

// The threads for the library's background work. Each user has a Lane, which can always run one job, so that none is
// starved by the others. Further jobs need a spare thread, and the most urgent lane gets it first.
class JobQueue {
public:
    // The most urgent first.
    enum class Priority { Saving, Opening, Listing, Files, Previews, Batch, Thumbnails };

    // One user's jobs. They start in order, and at most `width` run at once. A job must not throw.
    class Lane {
    public:
        Lane(JobQueue &queue, Priority priority, int width = 1);
        ~Lane(); // Drops the jobs that have not started, and waits for the others.
        Q_DISABLE_COPY_MOVE(Lane)

        int width() const { return m_width; }
        void start(std::function<void()> job);
        void clear(); // Drops the jobs that have not started.
        // Waits until no job is left, or until the deadline. Returns whether none is left.
        bool wait(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    private:
        friend class JobQueue;

        JobQueue &m_queue;
        Priority m_priority;
        int m_width;
        int m_running = 0;
        std::deque<std::function<void()>> m_waiting;
    };

    // There are spare threads while fewer than `threads` jobs run. Saving and opening are not counted or held back.
    explicit JobQueue(int threads = std::max(3, QThread::idealThreadCount()));

private:
    void dispatch();

    int m_threads;
    int m_shared = 0; // Running jobs that count against m_threads.
    std::mutex m_mutex;
    std::condition_variable m_finished;
    std::vector<Lane *> m_lanes; // By priority.
    QThreadPool m_pool;
};

} // namespace calotype
