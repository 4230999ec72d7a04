#include "pipeline/core/shutdown.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

#include <semaphore.h>

namespace calotype {
namespace {

std::shared_mutex writers;
std::atomic<int> caughtSignal = 0;
sem_t interrupted; // A signal handler may post to this, and to no type of the standard library.

// Keeps the lock: the process is about to end.
void waitForWritersAfter(std::chrono::seconds delay)
{
    std::this_thread::sleep_for(delay);
    writers.lock();
}

} // namespace

void forceExitAfter(std::chrono::seconds delay, int status)
{
    std::thread([=] {
        waitForWritersAfter(delay);
        std::_Exit(status);
    }).detach();
}

std::shared_lock<std::shared_mutex> delayForcedExit()
{
    return std::shared_lock(writers);
}

void catchInterruptions()
{
    ::sem_init(&interrupted, 0, 0);
    std::thread([] {
        while (::sem_wait(&interrupted) != 0)
            continue;
        waitForWritersAfter(shutdownTime);
        endIfInterrupted();
    }).detach();

    struct sigaction catching{};
    catching.sa_handler = [](int signal) {
        caughtSignal = signal;
        ::sem_post(&interrupted);
    };
    catching.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
        // What is ignored, as under nohup, stays so.
        struct sigaction before{};
        if (::sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            ::sigaction(signal, &catching, nullptr);
    }
}

bool isInterrupted()
{
    return caughtSignal != 0;
}

void endIfInterrupted()
{
    if (!isInterrupted())
        return;
    std::signal(caughtSignal, SIG_DFL);
    std::raise(caughtSignal);
}

} // namespace calotype
