#include "pipeline/library/file_tracker.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QDeadlineTimer>
#include <QDir>

#include <deque>

namespace calotype {
namespace {

using namespace std::chrono_literals;

QString fileName(const QString &path)
{
    return QFileInfo(path).fileName();
}

QString joined(const QString &folder, const QString &name)
{
    return QDir::cleanPath(folder + '/' + name);
}

// Searches outward from where the folder was, for a second at most. Hidden folders, such as the trash, are left out.
QString findFolder(const QString &lost, const FileIdentity &identity)
{
    // If a parent was renamed, the folder is at one of these paths under the parent's new name.
    QStringList tails{"."};
    QString start = lost;
    do {
        tails += joined(fileName(start), tails.back());
        start = folderOf(start);
    } while (!QFileInfo(start).isDir() && start != folderOf(start));

    std::deque<QString> queue{start, folderOf(start)};
    std::set<QString> visited;
    for (const QDeadlineTimer deadline(1s); !queue.empty() && !deadline.hasExpired(); queue.pop_front()) {
        const QString folder = queue.front();
        if (!visited.insert(folder).second || FileIdentity::of(folder).device != identity.device)
            continue;
        const QStringList names = QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
        for (const QString &name : names) {
            queue.push_back(joined(folder, name));
            for (const QString &tail : std::as_const(tails))
                if (QString candidate = joined(queue.back(), tail); FileIdentity::of(candidate) == identity)
                    return candidate;
        }
    }
    return {};
}

// The photos in `folder` that are not what their names were in `before`, by inode. Hard links share one.
std::multimap<quint64, QString> newFilesIn(const QString &folder, const FolderListing &before)
{
    std::multimap<quint64, QString> files;
    for (const Photo &photo : photosIn(folder)) {
        const FileIdentity identity = FileIdentity::of(photo.path);
        const auto known = before.files.find(joined(before.folder, fileName(photo.path)));
        if (photo.copy == 1 && (known == before.files.end() || !known->second.isSameFile(identity)))
            files.emplace(identity.inode, photo.path);
    }
    return files;
}

void findFiles(const FolderListing &before, FileChanges &changes)
{
    std::multimap<quint64, QString> newFiles = newFilesIn(changes.now.folder, before);
    for (const auto &[path, identity] : before.files) {
        QString found = joined(changes.now.folder, fileName(path));
        if (!FileIdentity::of(found).isSameFile(identity)) {
            const auto match = newFiles.find(identity.inode);
            if (match != newFiles.end() && FileIdentity::of(match->second) == identity)
                found = newFiles.extract(match).mapped();
        }
        const FileIdentity now = FileIdentity::of(found);
        if (!now.exists()) {
            changes.removed += path;
            continue;
        }
        if (found != path)
            changes.moved[path] = found;
        if (found != path || now != identity)
            changes.now.files[found] = now;
    }
    // A file that another was renamed over has not moved anywhere.
    std::set<QString> renamedTo;
    for (const auto &[from, to] : changes.moved)
        if (fileName(from) != fileName(to))
            renamedTo.insert(to);
    std::erase_if(changes.moved, [&](const auto &move) {
        return fileName(move.first) == fileName(move.second) && renamedTo.contains(move.second);
    });
}

void moveSidecars(FileChanges &changes)
{
    for (const Photo &owner : photosWithSidecarsIn(changes.now.folder)) {
        const auto move = changes.moved.find(joined(changes.folder, fileName(owner.path)));
        if (move == changes.moved.end() || move->second == owner.path)
            continue;
        const QString from = fileName(owner.sidecar());
        const QString to = Photo{move->second, owner.copy}.sidecar();
        // Where another photo has taken the name, there is no telling whose the sidecar is.
        if (QFileInfo::exists(owner.path))
            changes.errors += Text::tr("Another photo is now called “%1”. Check that “%2” is its sidecar.")
                                  .arg(fileName(owner.path), from);
        else if (QFile file(owner.sidecar()); !file.rename(to))
            changes.errors +=
                Text::tr("The edit in “%1” was not moved to “%2”: %3").arg(from, fileName(to), file.errorString());
    }
}

} // namespace

QString firstAndCount(const QStringList &lines)
{
    return lines.size() < 2 ? lines.value(0)
                            : Text::tr("%1 (and %n more)", nullptr, int(lines.size() - 1)).arg(lines.front());
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).path();
}

Photo FileChanges::after(const Photo &photo) const
{
    const auto move = moved.find(photo.path);
    return move == moved.end() ? photo : Photo{move->second, photo.copy};
}

QString FileChanges::news() const
{
    if (now.folder != folder)
        return Text::tr("The folder is now %1").arg(QDir::toNativeSeparators(now.folder));
    if (moved.size() == 1)
        return Text::tr("“%1” is now “%2”").arg(fileName(moved.begin()->first), fileName(moved.begin()->second));
    return moved.empty() ? QString() : Text::tr("%n photo(s) renamed", nullptr, int(moved.size()));
}

QString FileChanges::warning() const
{
    if (isFolderRemoved)
        return Text::tr("%1: the folder has been moved or removed, or its drive is gone").arg(folder);
    QStringList names;
    for (const QString &path : removed)
        names += fileName(path);
    QStringList lines{firstAndCount(errors)};
    if (!names.isEmpty())
        lines.prepend(Text::tr("Moved or removed by another program: %1").arg(firstAndCount(names)));
    lines.removeAll({});
    return lines.join('\n');
}

FileChanges FileTracker::follow(const FolderListing &before, const std::vector<UnsavedStore> &unsaved)
{
    FileChanges changes{.folder = before.folder, .now = {before.folder, FileIdentity::of(before.folder)}};
    if (before.identity.exists() && changes.now.identity != before.identity) {
        // Where folders have no dates, a new one with the old one's inode is told apart by its files.
        const QString found = findFolder(before.folder, before.identity);
        const auto isThere = [&](const auto &file) {
            return FileIdentity::of(joined(found, fileName(file.first))) == file.second;
        };
        if (!found.isEmpty() && (before.identity.date != 0 || std::ranges::any_of(before.files, isThere)))
            changes.now = {found, before.identity};
        changes.isFolderRemoved = !changes.now.identity.exists();
    }
    findFiles(before, changes);
    moveSidecars(changes);
    for (const UnsavedStore &kept : unsaved)
        if (const Photo photo = changes.after(kept.photo()); photo != kept.photo())
            changes.errors += failureOf([&] { kept.moveTo(photo); });
    changes.errors.removeAll({});
    return changes;
}

void FileTracker::add(const FolderListing &listing)
{
    Folder &folder = m_folders[listing.folder];
    folder.identity = listing.identity;
    for (const auto &[path, identity] : listing.files) {
        File &file = folder.files[path];
        file = {.identity = identity, .isRemovalExpected = file.isRemovalExpected && file.identity == identity};
    }
}

void FileTracker::apply(FileChanges &changes)
{
    Folder &folder = m_folders[changes.folder];
    folder.identity = {};
    for (const auto &[from, to] : changes.moved)
        folder.files[from] = {.identity = folder.files[from].identity, .isGone = true, .movedTo = to};
    for (const QString &path : std::as_const(changes.removed))
        folder.files[path].isGone = true;
    changes.removed.removeIf(
        [&](const QString &path) { return std::exchange(folder.files[path].isRemovalExpected, false); });
    add(changes.now);
}

void FileTracker::expectRemoval(const QString &path, bool expected)
{
    if (find(path))
        m_folders.at(folderOf(path)).files.at(path).isRemovalExpected = expected;
}

void FileTracker::keepOnly(const std::set<QString> &folders)
{
    std::erase_if(m_folders, [&](const auto &pair) { return !folders.contains(pair.first); });
}

const FileTracker::File *FileTracker::find(const QString &path) const
{
    const auto folder = m_folders.find(folderOf(path));
    if (folder == m_folders.end())
        return nullptr;
    const auto file = folder->second.files.find(path);
    return file == folder->second.files.end() ? nullptr : &file->second;
}

FolderListing FileTracker::listing(const QString &folder) const
{
    FolderListing listing{folder};
    if (const auto found = m_folders.find(folder); found != m_folders.end()) {
        listing.identity = found->second.identity;
        for (const auto &[path, file] : found->second.files)
            if (!file.isGone)
                listing.files.emplace_hint(listing.files.end(), path, file.identity);
    }
    return listing;
}

bool FileTracker::agreesWith(const FolderListing &listing) const
{
    const auto found = m_folders.find(listing.folder);
    if (found == m_folders.end())
        return true;
    const Folder &known = found->second;
    return (!known.identity.exists() || known.identity == listing.identity) &&
           std::ranges::all_of(known.files, [&](const auto &pair) {
               const auto now = listing.files.find(pair.first);
               return pair.second.isGone ||
                      (now != listing.files.end() && now->second.isSameFile(pair.second.identity));
           });
}

std::map<quint64, QString> FileTracker::paths() const
{
    std::map<quint64, QString> paths;
    for (const auto &[name, folder] : m_folders)
        for (const auto &[path, file] : folder.files)
            if (!file.isGone)
                paths[file.identity.inode] = path;
    return paths;
}

Photo FileTracker::resolve(Photo photo) const
{
    // A new file may have been given the old name.
    for (const File *file = find(photo.path); file && !file->movedTo.isEmpty() && !QFileInfo::exists(photo.path);
         file = find(photo.path))
        photo.path = file->movedTo;
    return photo;
}

} // namespace calotype
