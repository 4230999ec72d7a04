#pragma once

#include "pipeline/compute/pool.h"
#include "pipeline/compute/queue.h"
#include "pipeline/core/cache.h"

#include <deque>

namespace calotype {

// What a Queue holds on the device, and how it recovers when the driver reports a failure.
struct Queue::State {
    struct Prepared {
        cl::Kernel kernel;
        cl_uint arguments = 0;
        std::size_t largestGroup = 0;
        cl_ulong fixedLocalBytes = 0;
        Turns *turns = nullptr;
    };

    State(Device &openDevice, std::size_t budget) : device(openDevice), pool(openDevice, budget) { open(); }

    Prepared &prepare(const Kernel &kernel);
    // Whether there was anything to let go of.
    bool dropSomething() { return (reclaim && reclaim()) || residents.clear() || tables.clear(); }

    // After a failure, nothing that is cached can be trusted: the kernel that made it may never have run. The command
    // queue may be unusable too.
    void startAfresh();
    // On a failure, starts afresh and throws.
    void check(cl_int status, const char *action);
    // A kernel that fails after its launch says so only through its event: the next read may well succeed.
    void awaitAllBut(std::size_t launches);
    // For a call that has waited for the queue.
    void checkAll(cl_int status, const char *action);

    Device &device;
    Pool pool;
    cl::CommandQueue commands;
    std::map<std::string, Prepared> kernels;
    Cache<Buffer> tables{48};
    Cache<Buffer> residents{2};
    std::deque<cl::Event> inFlight;
    std::function<bool()> reclaim;
    Cancellation cancellation;

private:
    void open();
};

} // namespace calotype
