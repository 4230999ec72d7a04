#include "pipeline/core/shutdown.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <utility>

#include <semaphore.h>

namespace calotype {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array quitSignals{SIGINT, SIGHUP, SIGTERM};

std::shared_mutex writers;
std::mutex newWriters; // A shared mutex alone may let writers that overlap hold off the exit for ever.
std::atomic<Clock::time_point> lastProgress;
std::atomic<int> caughtSignal = 0;
std::array<void (*)(int), NSIG> earlierHandlers;
sem_t interrupted; // A signal handler may post to this, and to no type of the standard library.

// Keeps the locks: the process is about to end.
void waitUntilExitIsDue(std::chrono::seconds delay)
{
    std::this_thread::sleep_for(delay);
    while (Clock::now() < lastProgress.load() + delay)
        std::this_thread::sleep_until(lastProgress.load() + delay);
    newWriters.lock();
    writers.lock();
}

void onSignal(int signal)
{
    const int error = errno;
    caughtSignal = signal;
    ::sem_post(&interrupted);
    errno = error;
    if (earlierHandlers[signal])
        earlierHandlers[signal](signal);
}

void startWatchdog(std::chrono::seconds delay)
{
    ::sem_init(&interrupted, 0, 0);
    std::thread([delay] {
        while (::sem_wait(&interrupted) != 0)
            continue;
        waitUntilExitIsDue(delay);
        endIfInterrupted();
    }).detach();
}

} // namespace

void forceExitAfter(std::chrono::seconds delay, int status)
{
    std::thread([=] {
        waitUntilExitIsDue(delay);
        std::_Exit(status);
    }).detach();
}

void forceExitAfterSignal(std::chrono::seconds delay)
{
    startWatchdog(delay);
    for (const int signal : quitSignals) {
        struct sigaction action{};
        if (::sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN || action.sa_handler == SIG_DFL)
            continue;
        earlierHandlers[signal] = std::exchange(action.sa_handler, onSignal);
        ::sigaction(signal, &action, nullptr);
    }
}

void noteSavingProgress()
{
    lastProgress = Clock::now();
}

std::shared_lock<std::shared_mutex> delayForcedExit()
{
    const std::scoped_lock admitted(newWriters);
    return std::shared_lock(writers);
}

void catchInterruptions()
{
    startWatchdog(shutdownTime);
    struct sigaction catching{};
    catching.sa_handler = onSignal;
    for (const int signal : quitSignals) {
        // A closing terminal, or timeout(1), sends the other two twice.
        catching.sa_flags = SA_RESTART | (signal == SIGINT ? int(SA_RESETHAND) : 0);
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
