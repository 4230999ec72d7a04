#include "pipeline/sidecar/layer_notes.h"

#include "pipeline/core/file_copy.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace calotype {
namespace {

QString nameFor(const QString &folder)
{
    return QString::fromLatin1(QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha1).toHex());
}

// A file for each note, so that two programs need no lock.
QDir notesOn(const QString &subject, const QString &folder)
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + '/' + subject + '/' + nameFor(folder)};
}

void addNote(const QString &subject, const QString &folder, const QString &other)
{
    if (other == folder)
        return;
    const QDir notes = notesOn(subject, folder);
    if (!notes.exists(nameFor(other)) && notes.mkpath("."))
        failureOf([&] { saveBytes(notes.filePath(nameFor(other)), other.toUtf8()); });
}

QStringList readNotes(const QString &subject, const QString &folder)
{
    QStringList others;
    for (const QFileInfo &note : notesOn(subject, folder).entryInfoList(QDir::Files))
        if (QFile file(note.filePath()); file.open(QIODevice::ReadOnly))
            others += QString::fromUtf8(file.readAll());
    return others;
}

} // namespace

void noteLayerUse(const QString &user, const QString &source)
{
    addNote("layers", source, user);
}

QStringList foldersWithLayersFrom(const QString &source)
{
    return readNotes("layers", source);
}

void noteMove(const QString &from, const QString &to)
{
    addNote("moved-to", from, to);
}

QStringList foldersReachedFrom(const QString &folder)
{
    QStringList folders{folder};
    for (qsizetype next = 0; next < folders.size(); ++next)
        for (const QString &other : readNotes("moved-to", folders.at(next)))
            if (!folders.contains(other))
                folders += other;
    return folders;
}

} // namespace calotype
