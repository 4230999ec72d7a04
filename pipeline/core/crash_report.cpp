#include "pipeline/core/crash_report.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <span>
#include <utility>

#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <unistd.h>

namespace calotype::crashReport {
namespace {

struct Library {
    std::uintptr_t begin = 0;
    std::uintptr_t end = 0;
    QByteArray label{};

    bool contains(const void *address) const
    {
        const auto value = reinterpret_cast<std::uintptr_t>(address);
        return value >= begin && value < end;
    }
};

// A signal handler can take no lock, and may run after static objects have been destroyed. Hence plain pointers to
// values that never change.
std::atomic<const QByteArray *> reportPath;
std::atomic<const QByteArray *> reportDetails;
std::atomic<const Library *> watched;
std::atomic<bool> isReporting;
std::atomic<bool> isDisabled;
std::array<struct sigaction, NSIG> earlierActions;

// Frees the value that is replaced, unless a report is being written from it.
template <typename Value>
void replace(std::atomic<const Value *> &pointer, Value value)
{
    const Value *old = pointer.exchange(new Value(std::move(value)));
    if (!isReporting)
        delete old;
}

bool isOnStack(const Library &library)
{
    std::array<void *, 128> frames{};
    const int count = ::backtrace(frames.data(), int(frames.size()));
    return std::any_of(frames.begin(), frames.begin() + count, [&](void *frame) { return library.contains(frame); });
}

void reportIfToBlame()
{
    isReporting = true;
    const Library *library = watched;
    if (!library || !isOnStack(*library) || isDisabled.exchange(true))
        return;
    const int file = ::open(reportPath.load()->constData(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    for (const QByteArray *part : {&library->label, reportDetails.load()})
        if (part && ::write(file, part->constData(), part->size()) < 0)
            break;
    ::close(file);
}

// After an exit() from elsewhere, as when the display goes, the library is not to blame for crashing.
void onExit()
{
    reportIfToBlame();
    disable();
}

void onCrash(int signal, siginfo_t *info, void *)
{
    const bool isFault = info->si_code > 0;
    if (isFault || info->si_pid == ::getpid()) {
        ::alarm(5); // Walking a damaged stack may hang.
        reportIfToBlame();
    }
    ::sigaction(signal, &earlierActions[signal], nullptr);
    // A fault happens again by itself.
    if (!isFault)
        std::raise(signal);
}

void handle(int signal, struct sigaction *earlier)
{
    struct sigaction action{};
    action.sa_sigaction = onCrash;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    ::sigaction(signal, &action, earlier);
}

} // namespace

void enable(const QString &path)
{
    replace(reportPath, QFile::encodeName(path));
    isOnStack({}); // The first backtrace() loads a library, which a signal handler must not.
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT})
        handle(signal, &earlierActions[signal]);
    std::atexit(onExit);
}

void disable()
{
    isDisabled = true;
}

void watchLibrary(const void *address, const QString &label)
{
    if (!reportPath)
        return;
    std::pair search(address, Library{.label = label.simplified().toUtf8() + '\n'});
    const auto findSegment = [](dl_phdr_info *object, std::size_t, void *data) {
        auto &[wanted, library] = *static_cast<decltype(search) *>(data);
        for (const auto &segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
            library.begin = object->dlpi_addr + segment.p_vaddr;
            library.end = library.begin + segment.p_memsz;
            if (segment.p_type == PT_LOAD && library.contains(wanted))
                return 1;
        }
        return 0;
    };
    if (::dl_iterate_phdr(findSegment, &search) != 0)
        replace(watched, std::move(search.second));
}

void setDetails(const QByteArray &details)
{
    replace(reportDetails, details);
}

void renewHandlers()
{
    if (!watched)
        return;
    handle(SIGABRT, nullptr);
    std::atexit(onExit);
}

} // namespace calotype::crashReport
