#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace calotype {

// A thread on which the newest job wins: it replaces any job that is waiting, and asks the running one to stop.
class Worker {
public:
    using Job = std::function<void(const std::stop_token &)>;

    Worker();
    ~Worker(); // Stops the running job, and waits for it.
    Worker(const Worker &) = delete;
    Worker &operator=(const Worker &) = delete;

    void submit(Job job);

private:
    void serve(const std::stop_token &quit);

    std::mutex m_mutex;
    std::condition_variable_any m_submitted;
    Job m_next;
    std::stop_source m_running;
    std::jthread m_thread;
};

} // namespace calotype
