#include "pipeline/core/file_copy.h"

#include "pipeline/core/text.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>

#include <array>
#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace calotype {
namespace {

constexpr qint64 chunkSize = 1 << 20;

[[noreturn]] void failToWrite(const QString &path, int error)
{
    if (error == ENOSPC || error == EDQUOT)
        throw DiskFull(Text::tr("%1: the disk is full").arg(QFileInfo(path).path()));
    throw Error(Text::tr("%1: cannot write there: %2").arg(QFileInfo(path).path(), qt_error_string(error)));
}

class Input {
public:
    explicit Input(const QString &path) : m_file(path)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            fail();
    }

    int handle() const { return m_file.handle(); }

    // Empty at the end, and valid until the next call.
    QByteArrayView next()
    {
        const qint64 size = m_file.read(m_buffer.data(), m_buffer.size());
        if (size < 0)
            fail();
        return {m_buffer.constData(), size};
    }

private:
    [[noreturn]] void fail() const
    {
        throw Error(Text::tr("%1: cannot read it: %2").arg(m_file.fileName(), m_file.errorString()));
    }

    QFile m_file;
    QByteArray m_buffer{chunkSize, Qt::Uninitialized};
};

void writeAll(int descriptor, QByteArrayView bytes, const QString &path)
{
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            failToWrite(path, errno);
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
}

// For network shares, which do not know RENAME_NOREPLACE. Some have no links either, which leaves a short race.
int renameWithoutFlag(const char *from, const char *to)
{
    if (::link(from, to) == 0) {
        // If the old name has gone meanwhile, the new one is the only one.
        if (::unlink(from) == 0 || errno == ENOENT)
            return 0;
        const int error = errno;
        ::unlink(to);
        return error;
    }
    if (struct stat status{}; errno == EEXIST || ::lstat(to, &status) == 0)
        return EEXIST;
    return std::rename(from, to) == 0 ? 0 : errno;
}

} // namespace

void FileProgress::throwIfCancelled() const
{
    if (isCancelled)
        throw Error(Text::tr("Cancelled"), Error::Kind::Cancelled);
}

void copyVerified(const QString &from, const QString &to, const FileProgress &progress)
{
    Input input(from);
    const QByteArray name = QFile::encodeName(to);
    const int output = ::open(name.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (output < 0)
        failToWrite(to, errno);
    auto removal = qScopeGuard([&] { ::unlink(name.constData()); });
    {
        const auto closing = qScopeGuard([&] { ::close(output); });
        for (QByteArrayView bytes = input.next(); !bytes.isEmpty(); bytes = input.next()) {
            progress.throwIfCancelled();
            writeAll(output, bytes, to);
        }
        // A share that refuses dates still takes the photo.
        if (struct stat status{}; ::fstat(input.handle(), &status) == 0)
            ::futimens(output, std::array{status.st_atim, status.st_mtim}.data());
        if (::fsync(output) != 0 && errno != EINVAL)
            failToWrite(to, errno);
        // Or it would be read back from memory.
        ::posix_fadvise(output, 0, 0, POSIX_FADV_DONTNEED);
    }
    if (!haveSameBytes(from, to, progress))
        throw Error(Text::tr("%1: its copy in %2 differs from it, so a drive or a cable may be faulty")
                        .arg(from, QFileInfo(to).path()));
    removal.dismiss();
}

void copyAttributes(const QString &from, const QString &to)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    QByteArray names(XATTR_LIST_MAX, '\0');
    names.truncate(std::max<ssize_t>(::listxattr(source.constData(), names.data(), names.size()), 0));
    QByteArray value(XATTR_SIZE_MAX, '\0');
    for (const QByteArray &name : names.split('\0'))
        if (name.startsWith("user."))
            if (const ssize_t size = ::getxattr(source.constData(), name.constData(), value.data(), value.size());
                size >= 0)
                ::setxattr(target.constData(), name.constData(), value.constData(), size, 0);
    if (struct stat status{}; ::stat(source.constData(), &status) == 0)
        ::chmod(target.constData(), status.st_mode & ACCESSPERMS);
}

bool haveSameBytes(const QString &one, const QString &other, const FileProgress &progress)
{
    Input first(one);
    Input second(other);
    while (true) {
        progress.throwIfCancelled();
        const QByteArrayView bytes = first.next();
        if (bytes != second.next())
            return false;
        if (bytes.isEmpty())
            return true;
    }
}

int renameWithoutReplacing(const QString &from, const QString &to)
{
    const QByteArray source = QFile::encodeName(from);
    const QByteArray target = QFile::encodeName(to);
    if (::renameat2(AT_FDCWD, source.constData(), AT_FDCWD, target.constData(), RENAME_NOREPLACE) == 0)
        return 0;
    return errno == EINVAL ? renameWithoutFlag(source.constData(), target.constData()) : errno;
}

Renamed tryRename(const QString &from, const QString &to)
{
    const int error = renameWithoutReplacing(from, to);
    if (error != 0 && error != EEXIST && error != EXDEV)
        throw Error(Text::tr("%1: cannot move it to %2: %3").arg(from, QFileInfo(to).path(), qt_error_string(error)));
    return error == 0 ? Renamed::Yes : error == EEXIST ? Renamed::NameIsTaken : Renamed::OtherDrive;
}

bool isNameTaken(const QString &path)
{
    struct stat status{};
    return ::lstat(QFile::encodeName(path).constData(), &status) == 0;
}

void saveBytes(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // Without the flush, Qt 6.4's commit() overlooks a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw Error(Text::tr("%1: %2").arg(path, file.errorString()));
}

QStringList makeFolder(const QString &path)
{
    if (QFileInfo(path).isDir())
        return {};
    const QString parent = QFileInfo(path).path();
    QStringList made = parent == path ? QStringList() : makeFolder(parent);
    if (::mkdir(QFile::encodeName(path).constData(), 0777) == 0)
        made.prepend(path);
    else if (const int error = errno; error == ENOSPC || error == EDQUOT)
        failToWrite(path, error);
    else if (!QFileInfo(path).isDir())
        throw Error(Text::tr("%1: cannot make this folder: %2").arg(path, qt_error_string(error)));
    flushFolder(parent);
    return made;
}

void flushFolder(const QString &path)
{
    const int folder = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return;
    const int error = ::fsync(folder) == 0 ? 0 : errno;
    ::close(folder);
    // Some file systems cannot flush a folder at all.
    if (error == EIO || error == ENOSPC || error == EDQUOT)
        failToWrite(path + '/', error);
}

} // namespace calotype
