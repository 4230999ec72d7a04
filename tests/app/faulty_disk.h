#pragma once

#include <QByteArray>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <functional>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

// Stands between a test program and the calls that change a disk. One file of the program may include it.
namespace calotype::test {

struct Faults {
    int killAt = 0; // The process is killed instead of making this call, counted from 1.
    int failAt = 0; // This call finds the disk full.
    bool garblesWrites = false;
    bool hasNoRenameFlag = false; // As on a network share.
    bool hasTwoDrives = false;    // Whatever is in a folder called "far" is on the second.
    bool ignoresCase = false;     // A name is found if it is there in lower case.
    std::function<void(const char *to)> beforeRename{};
    std::function<void(const char *from)> afterLink{};
    int calls = 0;

    bool fails()
    {
        if (++calls == killAt)
            ::kill(::getpid(), SIGKILL);
        if (calls == failAt)
            errno = ENOSPC;
        return calls == failAt;
    }
};

inline Faults faults;

// Does the work in a new process. Returns whether that lived to make the call, and so was killed.
inline bool isKilledAt(int call, const std::function<void()> &work)
{
    const pid_t child = ::fork();
    if (child == 0) {
        faults.calls = 0;
        faults.killAt = call;
        try {
            work();
        } catch (...) {
            ::_exit(1);
        }
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

} // namespace calotype::test

// NOLINTBEGIN(misc-definitions-in-headers, readability-inconsistent-declaration-parameter-name)
extern "C" {

int renameat2(int fromFolder, const char *from, int toFolder, const char *to, unsigned flags) noexcept
{
    using calotype::test::faults;
    if (faults.beforeRename)
        faults.beforeRename(to);
    const bool crosses = faults.hasTwoDrives && !std::strstr(from, "/far/") != !std::strstr(to, "/far/");
    if (crosses || (faults.hasNoRenameFlag && flags != 0)) {
        errno = crosses ? EXDEV : EINVAL;
        return -1;
    }
    return faults.fails() ? -1 : int(::syscall(SYS_renameat2, fromFolder, from, toFolder, to, flags));
}

int link(const char *from, const char *to) noexcept
{
    using calotype::test::faults;
    const int result = faults.fails() ? -1 : ::linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
    if (result == 0 && faults.afterLink)
        faults.afterLink(from);
    return result;
}

int lstat(const char *path, struct stat *status) noexcept
{
    const int result = ::fstatat(AT_FDCWD, path, status, AT_SYMLINK_NOFOLLOW);
    const char *name = std::strrchr(path, '/');
    if (result == 0 || !calotype::test::faults.ignoresCase || !name)
        return result;
    const QByteArray lower = QByteArray(path, name - path) + QByteArray(name).toLower();
    return ::fstatat(AT_FDCWD, lower.constData(), status, AT_SYMLINK_NOFOLLOW);
}

int unlink(const char *path) noexcept
{
    return calotype::test::faults.fails() ? -1 : ::unlinkat(AT_FDCWD, path, 0);
}

// A kill loses nothing that has been written, so the tests need not wait for the disk.
int fsync(int)
{
    return calotype::test::faults.fails() ? -1 : 0;
}

int fdatasync(int descriptor)
{
    return fsync(descriptor);
}

ssize_t write(int descriptor, const void *bytes, size_t size)
{
    using calotype::test::faults;
    if (descriptor > STDERR_FILENO && faults.fails())
        return -1;
    if (descriptor > STDERR_FILENO && faults.garblesWrites)
        return ::syscall(SYS_write, descriptor, QByteArray(qsizetype(size), '?').constData(), size);
    return ::syscall(SYS_write, descriptor, bytes, size);
}

} // extern "C"
// NOLINTEND(misc-definitions-in-headers, readability-inconsistent-declaration-parameter-name)
