#include "pipeline/core/file_version.h"

#include <QDateTime>
#include <QFileInfo>

namespace calotype {

Hash versionOfFile(const QString &path)
{
    const QFileInfo file(path);
    return hashOf(path, file.size(), file.lastModified().toMSecsSinceEpoch(),
                  file.metadataChangeTime().toMSecsSinceEpoch());
}

} // namespace calotype
