#include "pipeline/operators/lens/data_folders.h"

#include "pipeline/core/environment.h"

#include <QFile>
#include <QStandardPaths>

#include <algorithm>

namespace calotype::lens {
namespace {

qint64 timestampOf(const QString &folder)
{
    QFile file(folder + "/timestamp.txt");
    return file.open(QIODevice::ReadOnly) ? file.read(32).trimmed().toLongLong() : 0;
}

} // namespace

QStringList dataFolders()
{
    // ./run fills the environment's lensfun-updates if the system has no recent data.
    QStringList folders{QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/lensfun/updates",
                        "/var/lib/lensfun-updates",
                        "/usr/local/share/lensfun",
                        "/usr/share/lensfun",
                        pathInEnvironment("share/lensfun-updates"),
                        pathInEnvironment("share/lensfun")};
    folders +=
        QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "lensfun", QStandardPaths::LocateDirectory);
    folders.removeAll(QString());
    for (QString &folder : folders)
        folder += QString("/version_%1").arg(LF_MAX_DATABASE_VERSION);
    return folders;
}

bool loadNewestData(lfDatabase &database, QStringList folders)
{
    std::ranges::stable_sort(folders, std::greater(), timestampOf);
    const bool hasCopy = std::ranges::any_of(
        folders, [&](const QString &folder) { return database.LoadDirectory(QFile::encodeName(folder).constData()); });
    return database.LoadDirectory(database.HomeDataDir) || hasCopy;
}

} // namespace calotype::lens
