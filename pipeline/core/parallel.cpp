#include "pipeline/core/parallel.h"

#include <QScopeGuard>
#include <QThread>

#include <atomic>
#include <future>
#include <vector>

namespace calotype {

// New threads instead of a pool's, because they inherit the caller's priority.
void forEachInParallel(int count, const std::function<void(int index, int thread)> &work)
{
    static std::atomic<int> busy;
    std::atomic<int> next = 0;
    const auto serve = [&](int thread) {
        const auto leave = qScopeGuard([&] {
            next = count;
            --busy;
        });
        for (int index = next++; index < count; index = next++)
            work(index, thread);
    };

    ++busy;
    const int cores = QThread::idealThreadCount();
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < count && busy < cores; ++thread) {
        ++busy;
        // With no thread to be had, it is deferred, and finds nothing left to do.
        helpers.push_back(std::async(std::launch::async | std::launch::deferred, serve, thread));
    }
    const auto join = qScopeGuard([&] {
        for (const std::future<void> &helper : helpers)
            if (helper.valid())
                helper.wait();
    });
    serve(0);
    for (std::future<void> &helper : helpers)
        helper.get();
}

} // namespace calotype
