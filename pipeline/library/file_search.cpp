// The half of FileTracker that looks on the disk for what has become of files, and says what it has found.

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
}

std::set<QString> renameTargets(const FileChanges &changes)
{
    std::set<QString> targets;
    for (const auto &[from, to] : changes.moved)
        if (fileName(from) != fileName(to))
            targets.insert(to);
    return targets;
}

// A new file at a photo's path is mostly that photo, saved again by another program. These are the exceptions.
void findLost(const FileTracker::State &known, FileChanges &changes)
{
    const std::set<QString> targets = renameTargets(changes);
    const bool isOtherFolder = known.listing.identity.exists() && changes.now.identity != known.listing.identity;
    const auto isRenamed = [&](const QString &path) { return fileName(changes.after({path}).path) != fileName(path); };
    const auto lose = [&](const QString &path, const FileIdentity &identity) {
        changes.moved.erase(path);
        changes.lost[path] = identity;
        if (known.listing.files.contains(path))
            changes.removed += path;
    };
    for (const auto &[path, identity] : known.listing.files) {
        const auto now = changes.now.files.find(joined(changes.now.folder, fileName(path)));
        if (now != changes.now.files.end() && !isRenamed(path) &&
            (targets.contains(now->first) || (isOtherFolder && !haveSameSizeAndDate(now->second, identity))))
            lose(path, identity);
    }
    for (const auto &[path, identity] : known.awaited) {
        const QString place = joined(changes.now.folder, fileName(path));
        const FileIdentity now = FileIdentity::of(place);
        if (!now.exists() || changes.lost.contains(path) || isRenamed(path))
            continue;
        changes.now.files[place] = now;
        if (targets.contains(place) || !haveSameSizeAndDate(now, identity))
            lose(path, identity);
    }
}

std::optional<Photo> ownerOf(const QString &sidecar, const FileTracker::SidecarOwners &owners)
{
    const FileIdentity file = FileIdentity::of(sidecar);
    const auto found = owners.find({file.inode, file.size, file.date});
    return found == owners.end() ? std::nullopt : std::optional(found->second);
}

// The sidecars that renaming concerns, each given as the photo that it is named after.
struct SidecarPlan {
    std::map<Photo, Photo> leftBehind; // By the photo that each belongs with.
    std::set<Photo> followed;          // Another program has renamed them with their photos.
    std::set<Photo> doubtful;
};

SidecarPlan planSidecars(const FileTracker::SidecarOwners &owners, const FileChanges &changes)
{
    SidecarPlan plan;
    const std::set<QString> targets = renameTargets(changes);
    if (targets.empty())
        return plan;
    for (const Photo &named : photosWithSidecarsIn(changes.now.folder)) {
        const Photo before{joined(changes.folder, fileName(named.path)), named.copy};
        const bool isRenamed = changes.moved.contains(before.path) && changes.after(before) != named;
        if (!isRenamed && !targets.contains(named.path))
            continue;
        const std::optional<Photo> owner = ownerOf(named.sidecar(), owners);
        if (owner && changes.after(*owner) == named)
            plan.followed.insert(named);
        else if (isRenamed && (owner == before || !QFileInfo::exists(named.path)))
            plan.leftBehind[changes.after(before)] = named;
        else if (isRenamed || owner)
            plan.doubtful.insert(named);
    }
    return plan;
}

void moveSidecars(const FileTracker::SidecarOwners &owners, FileChanges &changes)
{
    SidecarPlan plan = planSidecars(owners, changes);
    // Where photos take each other's names, the sidecars stay. The user may be about to rename them too, and would then
    // overwrite one that had been moved with another.
    std::set<Photo> inTheWay;
    for (const auto &[to, from] : plan.leftBehind)
        inTheWay.insert(from);
    std::erase_if(plan.leftBehind, [&](const auto &pair) {
        const auto &[to, from] = pair;
        if (QFileInfo::exists(from.path) || inTheWay.contains(to))
            return false;
        QFile file(from.sidecar());
        if (file.rename(to.sidecar()))
            return true;
        changes.errors += Text::tr("The edit in “%1” was not moved to “%2”: %3")
                              .arg(fileName(from.sidecar()), fileName(to.sidecar()), file.errorString());
        return false;
    });

    for (const auto &[to, from] : plan.leftBehind) {
        plan.doubtful.insert(from);
        if (const FileIdentity file = FileIdentity::of(to.sidecar()); file.exists() && !plan.followed.contains(to))
            changes.disputed[to] = file;
    }
    for (const Photo &named : plan.doubtful) {
        changes.disputed[named] = FileIdentity::of(named.sidecar());
        if (QFileInfo::exists(named.path))
            changes.errors += Text::tr("Another photo is now called “%1”. Check that “%2” is its sidecar.")
                                  .arg(fileName(named.path), fileName(named.sidecar()));
    }
}

} // namespace

FileChanges FileTracker::follow(const State &known, const std::vector<UnsavedStore> &unsaved)
{
    const FolderListing &before = known.listing;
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
    findLost(known, changes);
    moveSidecars(known.sidecarOwners, changes);
    for (const UnsavedStore &kept : unsaved)
        if (changes.moved.contains(kept.photo().path))
            changes.errors += failureOf([&] { kept.moveTo(changes.after(kept.photo())); });
    changes.errors.removeAll({});
    return changes;
}

bool FileTracker::isSidecarRenamed(const Photo &photo) const
{
    const auto folder = m_folders.find(folderOf(photo.path));
    if (folder == m_folders.end() || QFileInfo::exists(photo.sidecar()))
        return false;
    // The folder is only searched for a photo that has had a sidecar.
    const SidecarOwners &owners = folder->second.sidecarOwners;
    return std::ranges::any_of(owners, [&](const auto &pair) { return pair.second == photo; }) &&
           std::ranges::any_of(photosWithSidecarsIn(folder->first),
                               [&](const Photo &named) { return ownerOf(named.sidecar(), owners) == photo; });
}

QString FileChanges::news() const
{
    if (now.folder != folder)
        return Text::tr("The folder is now %1").arg(QDir::toNativeSeparators(now.folder));
    if (std::ranges::any_of(moved, [this](const auto &pair) { return folderOf(pair.second) != folder; }))
        return {};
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

} // namespace calotype
