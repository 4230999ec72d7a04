#include "pipeline/core/quit_signals.h"

#include <sys/eventfd.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <map>

namespace calotype {
namespace {

// Never closed, as a handler may be running on another thread at any time.
int eventDescriptor = -1;
std::map<int, struct sigaction> replacedActions;

void notify(int /*signal*/)
{
    const int error = errno;
    ::eventfd_write(eventDescriptor, 1);
    errno = error;
}

} // namespace

QuitSignals::QuitSignals()
{
    struct sigaction ignore{};
    ignore.sa_handler = SIG_IGN;
    ::sigaction(SIGPIPE, &ignore, nullptr);
    if (eventDescriptor < 0)
        eventDescriptor = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (eventDescriptor < 0)
        return;
    m_notifier.emplace(eventDescriptor, QSocketNotifier::Read);
    connect(&*m_notifier, &QSocketNotifier::activated, this, [this] {
        if (eventfd_t count = 0; ::eventfd_read(eventDescriptor, &count) == 0)
            emit received();
    });
    for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
        struct sigaction action{};
        if (::sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        replacedActions[signal] = action;
        action = {};
        action.sa_handler = notify;
        // A closing terminal or session may send the other two more than once.
        action.sa_flags = SA_RESTART | (signal == SIGINT ? int(SA_RESETHAND) : 0);
        ::sigaction(signal, &action, nullptr);
    }
}

QuitSignals::~QuitSignals()
{
    for (const auto &[signal, action] : std::exchange(replacedActions, {}))
        ::sigaction(signal, &action, nullptr);
}

} // namespace calotype
