#include "pipeline/library/photo_import.h"

#include "pipeline/core/system.h"
#include "pipeline/core/text.h"
#include "pipeline/library/card.h"
#include "pipeline/library/duplicate_finder.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/sidecar/unsaved_store.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QScopeGuard>

namespace calotype {
namespace {

QString absolute(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

// What a copy is called until it has been verified. On a share, two computers may have the same process number.
QString unfinishedName()
{
    return QString(".calotype-import-%1-%2.part")
        .arg(QCoreApplication::applicationPid())
        .arg(QRandomGenerator::system()->generate());
}

void removeUnfinished(const QStringList &paths)
{
    static const QRegularExpression unfinished(R"(/\.calotype-import-(\d+)-\d+\.part$)");
    for (const QString &path : paths)
        if (const qint64 process = unfinished.match(path).captured(1).toLongLong();
            process > 0 && (process == QCoreApplication::applicationPid() || !isProcessRunning(process)))
            QFile::remove(path);
}

// The folder that photos go to, or its backup.
class Destination {
public:
    // `other` is the other of the two, if there is one.
    Destination(const QString &folder, const QString &other, const QString &card, ImportResult &result,
                const FileProgress &progress)
        : m_folder(folder), m_card(card), m_result(result), m_progress(progress),
          m_finder(folder, other.isEmpty() || isInside(folder, other) ? QStringList{card} : QStringList{card, other},
                   progress)
    {
        makeFolder(folder);
        removeUnfinished(m_finder.hiddenFiles());
    }

    // Returns the stem that the group has got. Both are from the folder.
    QString put(const FileGroup &group, const QString &name);

    bool has(const QString &source) const { return m_has.contains(source); }
    const QStringList &copied() const { return m_copied; }
    const QStringList &found() const { return m_found; }

private:
    QString stemFor(const FileGroup &group, const QStringList &places, const QString &wanted);
    bool isSame(const QString &from, const QString &to) const;
    void putSidecar(const QString &from, const QString &to);
    void putKeptChanges(const Photo &from, const Photo &to);
    bool copy(const QString &from, const QString &to);

    QString m_folder;
    QString m_card;
    ImportResult &m_result;
    const FileProgress &m_progress;
    DuplicateFinder m_finder;
    StemAllocator m_stems;
    QSet<QString> m_has;
    QStringList m_copied;
    QStringList m_found;
};

// Photos go before their sidecars: after a kill they are found by their content, and show where the rest belongs.
QString Destination::put(const FileGroup &group, const QString &name)
{
    const QString wanted = childPath(m_folder, name);
    if (isInside(QFileInfo(wanted).path(), m_card))
        throw Error(Text::tr("%1: it is inside what is being imported, which is never written").arg(wanted));
    QStringList places;
    for (const FileGroup::File &file : group.files)
        places += m_finder.find(file.path, wanted + group.tailOf(file.path));
    const QString stem = stemFor(group, places, wanted);

    QString first;
    std::vector<std::pair<Photo, Photo>> unedited;
    for (const FileGroup::File &file : group.files) {
        QString place = places.takeFirst();
        if (place.isEmpty()) {
            place = stem + group.tailOf(file.path);
            if (!copy(file.path, place))
                continue;
            m_finder.add(place);
            m_copied += place;
        } else {
            m_found += place;
        }
        m_has += file.path;
        if (const QString sidecar = Photo{place}.sidecar();
            !isNameTaken(sidecar) || isSame(Photo{file.path}.sidecar(), sidecar))
            unedited.emplace_back(Photo{file.path}, Photo{place});
        for (const QString &sidecar : file.sidecars)
            putSidecar(sidecar, place + sidecar.mid(file.path.size()));
        if (first.isEmpty())
            first = withoutEnding(place);
    }
    if (first.isEmpty())
        return name;
    for (const QString &sidecar : group.shared)
        putSidecar(sidecar, first + group.tailOf(sidecar));
    for (const auto &[from, to] : unedited)
        putKeptChanges(from, to);
    return QDir(m_folder).relativeFilePath(first);
}

// New files join those of their group that are there, whatever these are called by now.
QString Destination::stemFor(const FileGroup &group, const QStringList &places, const QString &wanted)
{
    const auto there = std::ranges::find_if_not(places, &QString::isEmpty);
    if (there == places.end())
        return m_stems.take(wanted);
    QString stem = withoutEnding(*there);
    for (std::size_t index = 0; index < group.files.size(); ++index)
        if (const Photo joining{stem + group.tailOf(group.files[index].path)};
            places[index].isEmpty() && (isNameTaken(joining.path) || isNameTaken(joining.sidecar())))
            return m_stems.take(wanted);
    return stem;
}

bool Destination::isSame(const QString &from, const QString &to) const
{
    bool same = false;
    failureOf([&] { same = haveSameBytes(from, to, m_progress); });
    m_progress.throwIfCancelled();
    return same;
}

// One that is there has the edits that were made since, and stays.
void Destination::putSidecar(const QString &from, const QString &to)
{
    if (!isNameTaken(to))
        copy(from, to);
    else if (!isSame(from, to))
        m_result.superseded += from;
}

// What the user has done to a photo on a locked card is in no sidecar there.
void Destination::putKeptChanges(const Photo &from, const Photo &to)
{
    const QString error = failureOf([&] {
        if (const UnsavedStore kept(from); kept.exists())
            updateRecord(to, [&](Record &record) { record = kept.mergedInto(record); });
    });
    if (!error.isEmpty())
        m_result.errors += error;
}

// Throws only if the next file would fare no better.
bool Destination::copy(const QString &from, const QString &to)
{
    const QString folder = QFileInfo(to).path();
    const QString unfinished = childPath(folder, unfinishedName());
    try {
        makeFolder(folder);
        copyVerified(from, unfinished, m_progress);
        const auto removal = qScopeGuard([&] { QFile::remove(unfinished); });
        if (!renameUnlessTaken(unfinished, to))
            throw Error(Text::tr("%1: there is a file of this name already").arg(to));
        flushFolder(folder);
        return true;
    } catch (const DiskFull &) {
        throw;
    } catch (const Error &error) {
        m_progress.throwIfCancelled();
        m_result.errors += error.message();
        return false;
    }
}

QString commonFolder(const QStringList &paths)
{
    QString folder = paths.isEmpty() ? QString() : QFileInfo(paths.front()).path();
    for (const QString &path : paths)
        while (!path.startsWith(childPath(folder, {})))
            folder = QFileInfo(folder).path();
    return folder;
}

} // namespace

void ImportSettings::check() const
{
    if (!QFileInfo(from).isDir())
        refuse(Text::tr("%1: there is no such folder").arg(from));
    if (to.isEmpty())
        refuse(Text::tr("no folder to import to is given"));
    const QString card = Card::extentOf(absolute(from));
    for (const QString &folder : backup.isEmpty() ? QStringList{to} : QStringList{to, backup}) {
        if (isInside(folder, card))
            refuse(Text::tr("%1: it is inside what is being imported, which is never written").arg(folder));
        if (QFileInfo::exists(folder) && !QFileInfo(folder).isDir())
            refuse(Text::tr("%1: it is not a folder").arg(folder));
    }
    if (!backup.isEmpty() && isInside(backup, to) && isInside(to, backup))
        refuse(Text::tr("%1: the second copy needs a folder of its own").arg(backup));
}

QString ImportResult::text() const
{
    QStringList parts{Text::tr("Files: %n imported", nullptr, copied)};
    if (skipped > 0)
        parts += Text::tr("%n there already", nullptr, skipped);
    if (backedUp > 0)
        parts += Text::tr("%n backed up", nullptr, backedUp);
    if (missing > 0)
        parts += Text::tr("%n still to be copied", nullptr, missing);
    return parts.join(", ");
}

ImportResult importPhotos(const ImportSettings &settings, FileProgress &progress)
{
    settings.check();
    const QString to = absolute(settings.to);
    const QString backupFolder = settings.backup.isEmpty() ? QString() : absolute(settings.backup);
    const QString extent = Card::extentOf(absolute(settings.from));
    ImportResult result;
    Card card;
    std::optional<Destination> main;
    std::optional<Destination> backup;
    const QString stop = failureOf([&] {
        card = Card::read(settings.from, progress);
        result.errors = card.errors;
        result.left = card.left;
        if (card.groups.empty())
            throw Error(Text::tr("%1: there are no photos or videos in it").arg(settings.from));
        progress.total = int(card.groups.size());
        main.emplace(to, backupFolder, extent, result, progress);
        if (!backupFolder.isEmpty())
            backup.emplace(backupFolder, to, extent, result, progress);
        int sequence = 0;
        for (const FileGroup &group : card.groups) {
            progress.throwIfCancelled();
            const QString stem = main->put(group, stemByPattern(settings.name, group.files.front().path, ++sequence));
            if (backup)
                backup->put(group, stem);
            ++progress.done;
        }
    });
    for (const FileGroup &group : card.groups)
        for (const FileGroup::File &file : group.files)
            if (!main || !main->has(file.path) || (backup && !backup->has(file.path)))
                ++result.missing;
    // With all photos there, nothing else tells that sidecars may not be.
    if (!stop.isEmpty() && (!progress.isCancelled || result.missing == 0))
        result.errors.prepend(stop);
    result.errors.removeDuplicates();
    result.superseded.removeDuplicates();
    if (main) {
        result.copied = int(main->copied().size());
        result.skipped = int(main->found().size());
        result.folder = commonFolder(result.copied > 0 ? main->copied() : main->found());
    }
    result.backedUp = backup ? int(backup->copied().size()) : 0;
    return result;
}

} // namespace calotype
