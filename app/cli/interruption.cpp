#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace calotype::cli {
namespace {

std::atomic<int> caught = 0;

} // namespace

void catchInterruptions()
{
    struct sigaction noting{};
    noting.sa_handler = [](int signal) { caught = signal; };
    noting.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGHUP, SIGTERM}) {
        // What is ignored, as under nohup, stays so.
        struct sigaction before{};
        if (::sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            ::sigaction(signal, &noting, nullptr);
    }
}

bool isInterrupted()
{
    return caught != 0;
}

void endIfInterrupted()
{
    if (!isInterrupted())
        return;
    std::signal(caught, SIG_DFL);
    std::raise(caught);
}

} // namespace calotype::cli
