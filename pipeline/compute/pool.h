#pragma once

#include "pipeline/compute/device.h"
#include "pipeline/compute/image.h"

#include <functional>
#include <list>

namespace calotype {

struct Allocation {
    cl::Buffer memory;
    std::size_t bytes = 0;
};

// Sizes come in steps of an eighth, so that tiles with slightly different margins share buffers.
std::size_t sizeClass(std::size_t bytes);
// Whether an idle buffer is large enough, without much waste.
bool suits(std::size_t idleBytes, std::size_t wantedBytes);

// Lends buffers within a budget. A fresh buffer costs ten times a pass over it on a processor, hence the reuse.
// It serves one in-order queue, so a buffer can be lent again while kernels that use it are still waiting to run.
// It must outlive its buffers.
class Pool {
public:
    Pool(const Device &device, std::size_t budget);
    Q_DISABLE_COPY_MOVE(Pool)

    // While the budget is in the way, calls `reclaim` to get buffers back, until that returns false.
    Buffer take(std::size_t bytes, const std::function<bool()> &reclaim);
    // For when the driver has refused memory that the budget allowed. Lowers that, and frees the buffers that are idle
    // at the next take(), which is after the work that failed has returned its own.
    void retrench();

    std::size_t budget() const { return m_budget; }
    std::size_t peak() const { return m_peak; }

private:
    Buffer lend(Allocation allocation);
    void freeOldestIdle();

    const Device &m_device;
    std::size_t m_budget;
    std::size_t m_allocated = 0;
    std::size_t m_peak = 0;
    bool m_freesIdle = false;
    std::list<Allocation> m_idle; // Last returned first, as that is likeliest to be in a cache.
};

} // namespace calotype
