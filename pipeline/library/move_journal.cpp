// First every file is staged: it gets a name that only this move can have made. Then the journal is renamed, and only
// then do files get their new names. So the journal's name tells which way to go on, and the files' names how far each
// has come. Inodes are not relied on, as a memory card does not keep them.

#include "pipeline/library/move_journal.h"

#include "pipeline/core/file_identity.h"
#include "pipeline/core/folder_lock.h"
#include "pipeline/core/system.h"
#include "pipeline/core/text.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>

#include <filesystem>
#include <set>

namespace calotype {
namespace {

using namespace std::chrono_literals;

QString journalsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/moves";
}

void writeFile(const QString &path, const QByteArray &bytes, const QDateTime &date)
{
    QSaveFile file(path);
    const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
    if (isWritten)
        file.setFileTime(date, QFile::FileModificationTime);
    if (!isWritten || !file.commit())
        throw Error(Text::tr("%1: cannot write there: %2").arg(QFileInfo(path).path(), file.errorString()));
}

// A folder of its own, which the process that works on it keeps locked.
struct Journal {
    struct Entry : FileMove {
        qint64 size;
        QString staged;    // The file itself, in its new folder.
        QString copy;      // Between drives, or with new contents: its copy there,
        QString parked;    // and the file itself, in its old folder.
        QString rewritten; // The new contents, in the journal's folder.

        // Another card may be mounted in the same place, and have the same names.
        bool isAt(const QString &path) const { return isNameTaken(path) && QFileInfo(path).size() == size; }
    };

    QString folder;
    std::vector<Entry> entries{};

    QString stagingPath() const { return folder + "/staging.json"; }
    QString placingPath() const { return folder + "/placing.json"; }

    void add(const FileMove &move, qint64 size)
    {
        // Not hidden, so that it can be found on a drive that is taken elsewhere.
        const auto beside = [&](const QString &path, const QString &ending) {
            QString name = QFileInfo(move.from).fileName().left(64);
            name.chop(name.isEmpty() || !name.back().isHighSurrogate() ? 0 : 1);
            return QFileInfo(path).path() + '/' + name + '.' + QFileInfo(folder).fileName() + '-' +
                   QString::number(entries.size()) + ending;
        };
        entries.push_back({move, size, beside(move.to, ".moving"), beside(move.to, ".copy"),
                           beside(move.from, ".moved"), folder + '/' + QString::number(entries.size())});
    }

    void write() const
    {
        QJsonArray array;
        for (const Entry &entry : entries)
            array += QJsonObject{{"from", entry.from}, {"to", entry.to}, {"photo", entry.photo}, {"size", entry.size}};
        for (const Entry &entry : entries)
            if (!entry.contents.isEmpty())
                writeFile(entry.rewritten, entry.contents, QFileInfo(entry.from).lastModified());
        writeFile(stagingPath(), QJsonDocument(array).toJson(), QDateTime::currentDateTime());
        flushFolder(folder);
    }

    bool read(const QString &path)
    {
        QFile file(path);
        const QJsonArray array = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").array();
        for (const auto &item : array) {
            const QJsonObject entry = item.toObject();
            add({entry["from"].toString(), entry["to"].toString(), entry["photo"].toInt()}, entry["size"].toInteger());
        }
        return !entries.empty();
    }

    void flushFolders() const
    {
        std::set<QString> folders;
        for (const Entry &entry : entries)
            folders.insert({QFileInfo(entry.from).path(), QFileInfo(entry.to).path()});
        std::ranges::for_each(folders, flushFolder);
    }
};

void renameOrThrow(const QString &from, const QString &to)
{
    if (tryRename(from, to) == Renamed::Yes)
        return;
    // Where renaming takes a link and a removal, a kill can leave both names. Some shares give all files one inode.
    std::error_code error;
    const bool isLinked = std::filesystem::hard_link_count(from.toStdString(), error) > 1 && !error;
    if (!isLinked || fileId(from) != fileId(to) || QFileInfo(to).isSymLink() || !QFile::remove(from))
        throw Error(Text::tr("%1 cannot be given the name %2, as another file has it").arg(from, to));
}

// Each returns whether the file is accounted for. It is not while its drive is away.
bool takeBack(const Journal::Entry &entry)
{
    for (const QString &path : {entry.staged, entry.parked})
        if (isNameTaken(path))
            renameOrThrow(path, entry.from);
    if (!isNameTaken(entry.from))
        return false;
    QFile::remove(entry.copy);
    return entry.isAt(entry.from) && QFileInfo::exists(QFileInfo(entry.to).path());
}

bool finish(const Journal::Entry &entry)
{
    for (const QString &path : {entry.staged, entry.copy})
        if (isNameTaken(path))
            renameOrThrow(path, entry.to);
    if (!isNameTaken(entry.to))
        return false;
    const bool isRewritten = QFileInfo::exists(entry.rewritten);
    if (isNameTaken(entry.parked)) {
        flushFolder(QFileInfo(entry.to).path());
        if (!haveSameBytes(isRewritten ? entry.rewritten : entry.parked, entry.to, {}))
            throw Error(Text::tr("%1 has been kept, as %2 is no longer the same").arg(entry.parked, entry.to));
        QFile::remove(entry.parked);
    }
    return (isRewritten || entry.isAt(entry.to)) && QFileInfo::exists(QFileInfo(entry.from).path());
}

// Removes the journal if nothing is left to do.
QStringList settle(const Journal &journal, bool (*settleFile)(const Journal::Entry &))
{
    QStringList errors;
    std::set<int> blocked;
    bool isComplete = true;
    for (const Journal::Entry &entry : journal.entries) {
        if (blocked.contains(entry.photo))
            continue;
        if (const QString error = failureOf([&] { isComplete &= settleFile(entry); }); !error.isEmpty()) {
            errors += error;
            blocked.insert(entry.photo);
        }
    }
    if (isComplete && errors.isEmpty() && failureOf([&] { journal.flushFolders(); }).isEmpty())
        QDir(journal.folder).removeRecursively();
    return errors;
}

// Returns the files that are to get the new names.
QStringList stage(const Journal &journal, FileProgress &progress)
{
    QStringList ready;
    std::vector<std::pair<const Journal::Entry *, FileIdentity>> copied;
    for (const Journal::Entry &entry : journal.entries) {
        progress.throwIfCancelled();
        if (entry.contents.isEmpty() && tryRename(entry.from, entry.staged) == Renamed::Yes) {
            ready += entry.staged;
        } else {
            copied.emplace_back(&entry, FileIdentity::of(entry.from));
            copyVerified(entry.contents.isEmpty() ? entry.from : entry.rewritten, entry.copy, progress);
            copyAttributes(entry.from, entry.copy);
            ready += entry.copy;
        }
        ++progress.done;
    }
    // Last, so that photos keep their names for as long as the copying takes.
    for (const auto &[entry, file] : copied) {
        renameOrThrow(entry->from, entry->parked);
        if (const FileIdentity now = FileIdentity::of(entry->parked); now.size != file.size || now.date != file.date)
            throw Error(Text::tr("%1: another program has just renamed or changed it").arg(entry->from));
    }
    journal.flushFolders();
    return ready;
}

void place(const Journal &journal, const QStringList &ready)
{
    renameOrThrow(journal.stagingPath(), journal.placingPath());
    qsizetype placed = 0;
    try {
        flushFolder(journal.folder);
        for (; placed < ready.size(); ++placed)
            renameOrThrow(ready[placed], journal.entries[placed].to);
        journal.flushFolders();
    } catch (const Error &) {
        while (placed-- > 0)
            renameOrThrow(journal.entries[placed].to, ready[placed]);
        failureOf([&] { journal.flushFolders(); });
        renameOrThrow(journal.placingPath(), journal.stagingPath());
        flushFolder(journal.folder);
        throw;
    }
}

} // namespace

void moveFiles(const std::vector<FileMove> &moves, FileProgress &progress)
{
    Journal journal{journalsFolder() + '/' + QString::number(QRandomGenerator::system()->generate64(), 36)};
    makeFolder(journal.folder);
    const FolderLock lock(journal.folder, 5s);
    for (const FileMove &move : moves)
        journal.add(move, QFileInfo(move.from).size());
    progress.total = int(moves.size());

    QStringList made;
    try {
        for (const FileMove &move : moves)
            made = makeFolder(QFileInfo(move.to).path()) + made;
        journal.write();
        place(journal, stage(journal, progress));
    } catch (const Error &error) {
        // As when its drive has been pulled out.
        const auto isAway = [](const FileMove &move) { return !QFileInfo::exists(QFileInfo(move.from).path()); };
        if (QFileInfo::exists(journal.placingPath()) ||
            (QFileInfo::exists(journal.stagingPath()) &&
             (!settle(journal, takeBack).isEmpty() || std::ranges::any_of(moves, isAway))))
            throw Error(
                Text::tr("%1. Some files have temporary names until Calotype is started again.").arg(error.message()));
        if (!QFileInfo::exists(journal.stagingPath()))
            QDir(journal.folder).removeRecursively();
        for (const QString &folder : std::as_const(made))
            QDir().rmdir(folder);
        throw;
    }

    // The move is done. What cannot be cleared away now is left to the next start.
    bool isClear = true;
    for (const Journal::Entry &entry : journal.entries)
        isClear &= !isNameTaken(entry.parked) || QFile::remove(entry.parked);
    if (isClear && failureOf([&] { journal.flushFolders(); }).isEmpty())
        QDir(journal.folder).removeRecursively();
}

QStringList settleInterruptedMoves()
{
    constexpr int daysToWaitForDrive = 365;
    QStringList errors;
    for (const QFileInfo &folder : QDir(journalsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        std::optional<FolderLock> lock;
        // If it is locked, another Calotype is still at work.
        if (!failureOf([&] { lock.emplace(folder.filePath(), 0ms); }).isEmpty())
            continue;
        Journal journal{folder.filePath()};
        QStringList own;
        if (journal.read(journal.placingPath()))
            own = settle(journal, finish);
        else if (journal.read(journal.stagingPath()))
            own = settle(journal, takeBack);
        if (own.isEmpty() && folder.lastModified().daysTo(QDateTime::currentDateTime()) > daysToWaitForDrive)
            QDir(journal.folder).removeRecursively();
        for (const QString &error : std::as_const(own))
            errors += Text::tr("A move was interrupted, and %1").arg(error);
    }
    return errors;
}

} // namespace calotype
