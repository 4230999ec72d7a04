#pragma once

#include "pipeline/compute/device.h"
#include "pipeline/compute/queue.h"

#include <functional>
#include <list>

namespace calotype {

struct Allocation {
    cl::Buffer memory;
    std::size_t bytes = 0;
    cl::Event lastLaunch{}; // For a Downloader to wait for. Kept only on a device with memory of its own.
};

// While one exists, the budgets that this thread meets are at least `bytes`, as far as the device has that much.
class Overdraft {
public:
    explicit Overdraft(std::size_t bytes);
    ~Overdraft();
    Q_DISABLE_COPY_MOVE(Overdraft)

    static std::size_t current(); // 0 if there is none.

private:
    std::size_t m_outer;
};

// Lends buffers within a budget. A fresh buffer costs ten times a pass over it on a processor, hence the reuse.
// It serves one in-order queue, so a buffer can be lent again while kernels that use it are still waiting to run.
// It must outlive its buffers.
class Pool {
public:
    Pool(const Device &device, std::size_t budget, Arbiter *arbiter);
    Q_DISABLE_COPY_MOVE(Pool)

    // While the budget is in the way, calls `reclaim` to get buffers back, until that returns false.
    Buffer take(std::size_t bytes, const std::function<bool()> &reclaim);
    // For when the driver has refused memory that the budget allowed. Lowers that, and frees the buffers that are idle
    // at the next take(), which is after the work that failed has returned its own.
    void lowerBudget();
    // Frees the idle buffer that was used longest ago, and returns whether there was one.
    bool freeOldestIdle();

    std::size_t budget() const { return m_budget; }
    std::size_t peak() const { return m_peak; }

private:
    std::size_t limit() const;
    Buffer lend(Allocation allocation);
    bool makeRoom(std::size_t size, const std::function<bool()> &reclaim);
    void release(std::size_t bytes);

    const Device &m_device;
    Arbiter *m_arbiter;
    std::size_t m_budget;
    std::size_t m_largestOverdraft;
    std::size_t m_allocated = 0;
    std::size_t m_peak = 0;
    bool m_freesIdle = false;
    std::list<Allocation> m_idle; // Last returned first, as that is likeliest to be in a cache.
};

// Host memory for results, which is reused once its last bitmap has gone: fresh memory is slow to get. For a GPU it is
// page-locked, which makes transfers ten times as fast. Any thread may use it, and bitmaps may outlive it.
class HostPool {
public:
    explicit HostPool(const Device &device);

    Bitmap take(QSize size, int channels, Sample sample);

private:
    class FreeList;

    const Device &m_device;
    std::shared_ptr<FreeList> m_idle;
};

} // namespace calotype
