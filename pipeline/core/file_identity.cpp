#include "pipeline/core/file_identity.h"

#include <QDateTime>
#include <QFileInfo>

#include <sys/stat.h>

namespace calotype {

FileIdentity FileIdentity::of(const QString &path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    // The date tells a folder from a later one that was given its inode.
    if (S_ISDIR(status.st_mode))
        return {status.st_dev, status.st_ino, 0, QFileInfo(path).birthTime().toMSecsSinceEpoch()};
    return {status.st_dev, status.st_ino, status.st_size,
            qint64(status.st_mtim.tv_sec) * 1000 + status.st_mtim.tv_nsec / 1'000'000};
}

Hash versionOfFile(const QString &path)
{
    const QFileInfo file(path);
    return hashOf(path, file.size(), file.lastModified().toMSecsSinceEpoch(),
                  file.metadataChangeTime().toMSecsSinceEpoch());
}

} // namespace calotype
