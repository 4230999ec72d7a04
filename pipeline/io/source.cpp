#include "pipeline/io/source.h"

#include <QDir>

#include <atomic>

namespace calotype {

Orientation Orientation::fromExif(int tag)
{
    return {.mirrorX = tag == 2 || tag == 3 || tag == 7 || tag == 8,
            .mirrorY = tag == 3 || tag == 4 || tag == 6 || tag == 7,
            .transpose = tag >= 5 && tag <= 8};
}

QString SourceInfo::beside(const QString &relative) const
{
    // Paths are stored from the real folder, which is where ".." leads from if the photo is reached through a link.
    const QDir folder = QFileInfo(path).dir();
    return QDir::cleanPath(QDir(folder.exists() ? folder.canonicalPath() : folder.path()).filePath(relative));
}

Hash SourceInfo::nextId()
{
    static std::atomic<Hash> count;
    return hashOf(++count);
}

} // namespace calotype
