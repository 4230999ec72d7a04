#include "pipeline/core/system.h"

#include "pipeline/core/file_copy.h"

#include <QFileInfo>

#include <cerrno>
#include <csignal>
#include <memory>

#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace calotype {

qint64 physicalMemory()
{
    return qint64(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
}

qint64 peakProcessMemory()
{
    rusage usage{};
    ::getrusage(RUSAGE_SELF, &usage);
    return qint64(usage.ru_maxrss) * 1024;
}

void preferLargePages(void *first, std::size_t bytes)
{
    constexpr std::size_t page = 2 << 20;
    // It is only advice, so a refusal is no error.
    if (std::align(page, page, first, bytes))
        ::madvise(first, bytes / page * page, MADV_HUGEPAGE);
}

void setThreadNiceness(int niceness)
{
    ::setpriority(PRIO_PROCESS, ::gettid(), niceness);
}

void dieWithParent()
{
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

bool isProcessRunning(qint64 id)
{
    if (::kill(pid_t(id), 0) != 0 && errno != EPERM)
        return false;
    // One that has ended answers too, until its parent has noticed.
    QFile status(QString("/proc/%1/status").arg(id));
    return !status.open(QIODevice::ReadOnly) || !status.readAll().contains("\nState:\tZ");
}

QString programFolder()
{
    return QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path();
}

QByteArray bootId()
{
    QFile file("/proc/sys/kernel/random/boot_id");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::optional<int> terminalColumns()
{
    if (::isatty(STDERR_FILENO) == 0)
        return {};
    winsize size{};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::optional<FileId> fileId(const QString &path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return FileId(status.st_dev, status.st_ino);
}

QByteArray fileAttribute(const QString &path, const char *name)
{
    QByteArray value(256, '\0');
    const ssize_t size = ::getxattr(QFile::encodeName(path).constData(), name, value.data(), value.size());
    return value.left(std::max<ssize_t>(size, 0));
}

void setFileAttribute(const QString &path, const char *name, const QByteArray &value)
{
    ::setxattr(QFile::encodeName(path).constData(), name, value.constData(), value.size(), 0);
}

bool renameUnlessTaken(const QString &from, const QString &to)
{
    const int error = renameWithoutReplacing(from, to);
    if (error != 0 && error != EEXIST)
        throw Error(to + ": " + qt_error_string(error));
    return error == 0;
}

} // namespace calotype
