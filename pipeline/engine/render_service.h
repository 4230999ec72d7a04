#pragma once

#include "pipeline/engine/step_cache.h"

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace calotype {

struct FoundDevice;

// The most urgent first.
enum class RenderPriority { View, Preview, Overlay, Thumbnail, Export };

// Owns a device and its one memory budget, and decides who renders on it. Each client renders on its own thread, and a
// launch that nothing competes with takes no lock. Any thread may use it, and it must outlive its clients.
//
// Time: a client pauses before a launch while a more urgent one is running, but gets a share of each second. The
// preview never pauses: the view needs its statistics, and shows it while its own frame is late.
//
// Memory: when the budget is spent, other clients' idle and cached buffers go first. Then other clients are
// interrupted, and do their tile again afterwards. A request is refused only if no other client holds anything, so a
// render gets the same tiles, and the same pixels, as it would alone.
class RenderService {
public:
    class Client;

    // With a `budget` of 0, it is fitted to the device. `announce` is told when a render has first had to exceed it.
    RenderService(const FoundDevice &device, std::size_t budget, std::function<void(const QString &)> announce);
    ~RenderService();
    Q_DISABLE_COPY_MOVE(RenderService)

    Device &device() const { return *m_device; }
    // In bytes, for all clients together.
    std::size_t budget() const { return m_budget; }
    std::size_t usedMemory() const;
    std::size_t peakMemory() const;
    int waiting() const; // How many clients are paused, or waiting for memory.

private:
    std::unique_ptr<Device> m_device;
    std::size_t m_budget;
    std::size_t m_clientBudget;
    std::function<void(const QString &)> m_announce;
    std::atomic<bool> m_hasOverdrawn = false;

    // Recursive, because buffers that are freed under it report back.
    mutable std::recursive_mutex m_mutex;
    std::condition_variable_any m_changed;
    std::vector<Client *> m_clients; // The least urgent first.
    std::size_t m_used = 0;
    std::size_t m_peak = 0;
    std::atomic<RenderPriority> m_mostUrgent = RenderPriority::Export; // Of those that are running.
};

// A command queue and a step cache, for one thread at a time. Other threads free its memory while it is not running, so
// its buffers and its cache may be used only inside run() and withCache().
class RenderService::Client final : private Arbiter {
public:
    Client(RenderService &service, RenderPriority priority);
    ~Client() override;
    Q_DISABLE_COPY_MOVE(Client)

    RenderService &service() const { return m_service; }
    Queue &queue() { return m_queue; }
    StepCache &cache() { return m_cache; }

    // Does one tile's work. If another client needs its memory, `work` is ended by an exception and called again. Any
    // wait ends with the queue's cancellation.
    void run(RenderPriority priority, const std::function<void()> &work);
    // For a whole render, which throws an out-of-memory error only if its smallest tiles do not fit. It is then called
    // again with twice the budget, and so on up to what it would have had with none set.
    void withEnoughMemory(const std::function<void()> &render);
    // For brief work that needs no device.
    void withCache(const std::function<void(StepCache &)> &work);

private:
    friend class RenderService;

    using Clock = std::chrono::steady_clock;
    using Lock = std::unique_lock<std::recursive_mutex>;
    using Test = std::function<bool()>;

    enum class State {
        Idle,
        Running,
        Waiting, // For its turn, or for memory.
        Blocked, // Until another client has a result.
    };

    void beforeLaunch() override;
    Answer reserve(std::size_t bytes) override;
    void release(std::size_t bytes) override;
    void driverFailed() override;
    void waitForOthers(const Wait &wait) override;

    // These need the service's mutex.
    void setState(State state);
    void sleepUntil(Lock &lock, const Test &isOver, Clock::time_point latest = Clock::time_point::max());
    void waitUntil(Lock &lock, const Test &isOver, Clock::time_point latest = Clock::time_point::max());
    bool fits(std::size_t bytes) const;
    bool freeSomething();
    bool reclaim(std::size_t bytes, RenderPriority mostUrgent);
    bool waitForMemory(Lock &lock, std::size_t bytes, bool onlyFromBackground);
    bool interruptOne(bool onlyBackground);
    bool isUsingMemory() const { return m_state != State::Idle && m_held > 0; }
    std::tuple<bool, Clock::time_point, std::uintptr_t> rank() const;

    RenderService &m_service;
    const RenderPriority m_priority;
    RenderPriority m_runPriority;
    State m_state = State::Idle;
    std::size_t m_held = 0;
    Clock::time_point m_deadline;
    std::atomic<const Client *> m_interruptedBy = nullptr;
    std::stop_source m_unblock{std::nostopstate};
    Clock::duration m_paused{}; // Since its last time slice.
    Clock::time_point m_sliceEnd;
    Queue m_queue;
    StepCache m_cache;
};

} // namespace calotype
