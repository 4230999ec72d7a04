#include "pipeline/sidecar/layer_users.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace calotype {
namespace {

QString nameFor(const QString &folder)
{
    return QString::fromLatin1(QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha1).toHex());
}

// A file for each note, so that two programs need no lock.
QDir notesOn(const QString &realFolder)
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/layers/" + nameFor(realFolder)};
}

// As it is given if it does not exist yet, as during a move.
QString realFolderOf(const QString &path)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    return folder.exists() ? folder.canonicalPath() : folder.absolutePath();
}

} // namespace

void noteLayerUse(const QString &edit, const QString &layer)
{
    const QString user = realFolderOf(edit);
    const QString source = realFolderOf(layer);
    if (user == source)
        return;
    const QDir notes = notesOn(source);
    QSaveFile note(notes.filePath(nameFor(user)));
    if (!QFileInfo::exists(note.fileName()) && notes.mkpath(".") && note.open(QIODevice::WriteOnly)) {
        note.write(user.toUtf8());
        note.commit();
    }
}

QStringList foldersWithLayersFrom(const QString &folder)
{
    QStringList folders;
    for (const QFileInfo &note : notesOn(QDir(folder).canonicalPath()).entryInfoList(QDir::Files))
        if (QFile file(note.filePath()); file.open(QIODevice::ReadOnly))
            folders += QString::fromUtf8(file.readAll());
    return folders;
}

} // namespace calotype
