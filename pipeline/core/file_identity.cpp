#include "pipeline/core/file_identity.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>

#include <sys/stat.h>

namespace calotype {
namespace {

qint64 millisecondsOf(const timespec &time)
{
    return qint64(time.tv_sec) * 1000 + time.tv_nsec / 1'000'000;
}

} // namespace

FileIdentity FileIdentity::of(const QString &path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    // The date tells a folder from a later one that was given its inode.
    if (S_ISDIR(status.st_mode))
        return {status.st_dev, status.st_ino, 0, QFileInfo(path).birthTime().toMSecsSinceEpoch()};
    return {status.st_dev, status.st_ino, status.st_size, millisecondsOf(status.st_mtim)};
}

Hash versionOfFile(const QString &path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return hashOf(path);
    return hashOf(path, qint64(status.st_size), millisecondsOf(status.st_mtim), millisecondsOf(status.st_ctim));
}

// The start has the time of the shot, and the middle has pixels.
QString fingerprintOf(const QString &path)
{
    constexpr qint64 length = 4096;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    QByteArray bytes = file.read(length);
    if (file.seek(file.size() / 2))
        bytes += file.read(length);
    return QString::number(file.size()) + '-' +
           QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).first(16).toHex());
}

} // namespace calotype
