#include "pipeline/core/trash.h"

#include "pipeline/core/error.h"
#include "pipeline/core/system.h"
#include "pipeline/core/text.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace calotype {
namespace {

const QString infoEnding = ".trashinfo";

// With the links in its folder's path resolved, but not the file itself.
QString realPath(const QString &path)
{
    const QFileInfo file(path);
    return QDir::cleanPath(QFileInfo(file.absolutePath()).canonicalFilePath() + '/' + file.fileName());
}

// Zeros if there is nothing. A link is not followed.
struct stat statusOf(const QString &path)
{
    struct stat status{};
    ::lstat(QFile::encodeName(path).constData(), &status);
    return status;
}

// No file can be renamed from one mount to another, even on the same drive, nor between subvolumes.
auto volumeOf(const QString &folder)
{
    struct statx status{};
    ::statx(AT_FDCWD, QFile::encodeName(folder).constData(), 0, STATX_MNT_ID, &status);
    return std::tuple(status.stx_mnt_id, status.stx_dev_major, status.stx_dev_minor);
}

QString topOfVolume(const QString &folder)
{
    const QString parent = QFileInfo(folder).path();
    return parent != folder && volumeOf(parent) == volumeOf(folder) ? topOfVolume(parent) : folder;
}

void makePrivateFolder(const QString &path)
{
    ::mkdir(QFile::encodeName(path).constData(), S_IRWXU);
}

// On a volume that others can write to, one of them may have put a link or a folder of theirs at this name.
bool makeOwnFolder(const QString &path)
{
    makePrivateFolder(path);
    const struct stat status = statusOf(path);
    return S_ISDIR(status.st_mode) && status.st_uid == ::getuid();
}

// IMG_1.NEF, IMG_1.2.NEF and so on, cut so that the info file's name fits in 255 bytes.
QString nameInTrash(const QString &name, int number)
{
    constexpr qsizetype mostBytes = 255;
    constexpr qsizetype longestEnding = 16;
    const qsizetype dot = name.indexOf('.', std::max<qsizetype>(1, name.size() - longestEnding));
    QString stem = name.left(dot);
    const QString ending = (number > 1 ? '.' + QString::number(number) : QString()) + name.mid(stem.size());
    while (QFile::encodeName(stem + ending + infoEnding).size() > mostBytes)
        stem.chop(stem.back().isLowSurrogate() ? 2 : 1);
    return stem + ending;
}

// The info file is made first and only if its name is free, which is how programs keep out of each other's way.
QString moveInto(const QString &trash, const QString &path, const QString &recordedPath)
{
    makePrivateFolder(trash + "/files");
    makePrivateFolder(trash + "/info");
    const QByteArray entry =
        "[Trash Info]\nPath=" + QFile::encodeName(recordedPath).toPercentEncoding("/") +
        "\nDeletionDate=" + QDateTime::currentDateTime().toString(Qt::ISODate).left(19).toLatin1() + '\n';
    for (int number = 1;; ++number) {
        const QString name = nameInTrash(QFileInfo(path).fileName(), number);
        QFile info(trash + "/info/" + name + infoEnding);
        if (!info.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner)) {
            if (statusOf(info.fileName()).st_mode == 0)
                throw Error(trash + ": " + info.errorString());
            continue;
        }
        auto takeBack = qScopeGuard([&] { info.remove(); });
        if (info.write(entry) != entry.size() || !info.flush())
            throw Error(trash + ": " + info.errorString());
        if (renameUnlessTaken(path, trash + "/files/" + name)) {
            takeBack.dismiss();
            return trash + "/files/" + name;
        }
    }
}

} // namespace

QString moveToTrash(const QString &path)
{
    const QString file = realPath(path);
    const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    const QString trash = data + "/Trash";
    QDir().mkpath(data);
    makePrivateFolder(trash);
    const QString folder = QFileInfo(file).path();
    return volumeOf(folder) == volumeOf(trash) ? moveInto(trash, file, file)
                                               : moveToTrashOfVolume(file, topOfVolume(folder));
}

QString moveToTrashOfVolume(const QString &path, const QString &top)
{
    const QString file = realPath(path);
    const QDir volume(QFileInfo(top).canonicalFilePath());
    const QString user = QString::number(::getuid());
    const mode_t common = statusOf(volume.filePath(".Trash")).st_mode;
    QString trash = volume.filePath(".Trash/" + user);
    if (!S_ISDIR(common) || (common & S_ISVTX) == 0 || !makeOwnFolder(trash)) {
        trash = volume.filePath(".Trash-" + user);
        if (!makeOwnFolder(trash))
            throw Error(Text::tr("its drive has no trash, and none can be made at %1").arg(trash));
    }
    // Relative, so that it holds wherever the volume is mounted next.
    return moveInto(trash, file, volume.relativeFilePath(file));
}

void restoreFromTrash(const QString &trashed, const QString &path)
{
    if (!renameUnlessTaken(trashed, path))
        throw Error(Text::tr("another file has its name now"));
    const QFileInfo file(trashed);
    QFile::remove(QFileInfo(file.path()).path() + "/info/" + file.fileName() + infoEnding);
}

} // namespace calotype
