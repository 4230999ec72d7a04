#include "pipeline/library/file_tracker.h"

#include "pipeline/core/text.h"

#include <QFileInfo>

namespace calotype {

QString firstAndCount(const QStringList &lines)
{
    return lines.size() < 2 ? lines.value(0)
                            : Text::tr("%1 (and %n more)", nullptr, int(lines.size() - 1)).arg(lines.front());
}

QString folderOf(const QString &path)
{
    return QFileInfo(path).path();
}

bool haveSameSizeAndDate(const FileIdentity &one, const FileIdentity &other)
{
    return one.size == other.size && one.date / 1000 == other.date / 1000;
}

std::vector<FolderListing> listingsAfter(const std::map<QString, QString> &moved)
{
    std::map<QString, FolderListing> folders;
    for (const auto &[from, to] : moved) {
        folders.try_emplace(folderOf(from));
        folders[folderOf(to)].add({to}, FileIdentity::of(to));
    }
    std::vector<FolderListing> listings;
    for (auto &[folder, listing] : folders) {
        listing.folder = folder;
        listing.identity = FileIdentity::of(folder);
        listings.push_back(std::move(listing));
    }
    return listings;
}

void FolderListing::add(const Photo &photo, const FileIdentity &file)
{
    files[photo.path] = file;
    if (const FileIdentity sidecar = FileIdentity::of(photo.sidecar()); sidecar.exists())
        sidecars[photo] = sidecar;
}

Photo FileChanges::after(const Photo &photo) const
{
    if (lost.contains(photo.path))
        return {};
    const auto move = moved.find(photo.path);
    return move == moved.end() ? photo : Photo{move->second, photo.copy};
}

bool FileTracker::File::isSupersededBy(const FileIdentity &now) const
{
    return isGone && movedTo.isEmpty() && now.exists() && !haveSameSizeAndDate(now, identity);
}

void FileTracker::add(const FolderListing &listing)
{
    Folder &folder = m_folders[listing.folder];
    folder.identity = listing.identity;
    for (const auto &[path, identity] : listing.files) {
        File &file = folder.files[path];
        file = {.identity = identity, .isRemovalExpected = file.isRemovalExpected && file.identity == identity};
    }
    for (const auto &[photo, sidecar] : listing.sidecars)
        folder.sidecarOwners.try_emplace({sidecar.inode, sidecar.size, sidecar.date}, photo);
}

void FileTracker::await(const QString &path, const FileIdentity &identity)
{
    m_folders[folderOf(path)].files.try_emplace(path, File{.identity = identity, .isGone = true});
}

std::vector<FileChanges> FileTracker::changesFor(const std::map<QString, QString> &moved,
                                                 const std::vector<FolderListing> &listings) const
{
    std::map<QString, FileIdentity> arrived;
    for (const FolderListing &listing : listings)
        arrived.insert(listing.files.begin(), listing.files.end());
    std::map<QString, FileChanges> waiting;
    for (const auto &[from, to] : moved) {
        FileChanges &changes = waiting[folderOf(from)];
        changes.moved[from] = to;
        // What still waits for a photo that was removed must not reach the one that gets its name.
        if (const File *old = find(to);
            old && old->movedTo.isEmpty() && !moved.contains(to) && old->identity != arrived[to])
            changes.lost[to] = old->identity;
    }
    for (const FolderListing &listing : listings) {
        if (const auto found = waiting.find(listing.folder); found != waiting.end()) {
            found->second.folder = listing.folder;
            found->second.now = listing;
        }
    }
    // A photo that takes the path of one in another folder waits until that has left.
    const auto isReady = [&](const auto &folder) {
        return std::ranges::none_of(folder.second.moved, [&](const auto &pair) {
            const QString target = folderOf(pair.second);
            return target != folder.first && moved.contains(pair.second) && waiting.contains(target);
        });
    };
    std::vector<FileChanges> ordered;
    while (!waiting.empty()) {
        const auto ready = std::ranges::find_if(waiting, isReady);
        ordered.push_back(std::move(waiting.extract(ready == waiting.end() ? waiting.begin() : ready).mapped()));
    }
    return ordered;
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
    followSidecars(changes);
    followHandles(changes);
}

void FileTracker::followSidecars(const FileChanges &changes)
{
    Folder &before = m_folders[changes.folder];
    Folder &now = m_folders[changes.now.folder];
    const auto folderFor = [&](const Photo &photo) -> Folder & {
        return changes.moved.contains(photo.path) ? m_folders[folderOf(changes.moved.at(photo.path))] : now;
    };
    for (const auto &[sidecar, owner] : std::exchange(before.sidecarOwners, {}))
        folderFor(owner).sidecarOwners[sidecar] = changes.after(owner);
    for (const auto &[photo, sidecar] : std::exchange(before.disputed, {}))
        folderFor(photo).disputed[changes.after(photo)] = sidecar;
    for (const auto &[photo, sidecar] : changes.disputed)
        now.disputed[photo] = sidecar;
}

void FileTracker::followHandles(const FileChanges &changes)
{
    for (const auto &[path, held] : std::exchange(m_places, {})) {
        const std::shared_ptr<PhotoHandle::Place> place = held.lock();
        if (!place)
            continue;
        place->isLost = changes.lost.contains(path);
        if (!place->isLost) {
            place->path = changes.after({path}).path;
            m_places[place->path] = place;
        }
    }
}

PhotoHandle FileTracker::handleOf(const Photo &photo)
{
    std::weak_ptr<PhotoHandle::Place> &held = m_places[photo.path];
    std::shared_ptr<PhotoHandle::Place> place = held.lock();
    if (!place)
        held = place = std::make_shared<PhotoHandle::Place>(PhotoHandle::Place{photo.path});
    return {place, photo.copy};
}

void FileTracker::expectRemoval(const QString &path, bool expected)
{
    if (find(path))
        m_folders.at(folderOf(path)).files.at(path).isRemovalExpected = expected;
}

void FileTracker::keepOnly(std::set<QString> folders)
{
    std::erase_if(m_places, [](const auto &pair) { return pair.second.expired(); });
    for (const auto &[path, place] : m_places)
        folders.insert(folderOf(path));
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

FileTracker::State FileTracker::state(const QString &folder) const
{
    State state{{folder}};
    const auto found = m_folders.find(folder);
    if (found == m_folders.end())
        return state;
    state.listing.identity = found->second.identity;
    state.sidecarOwners = found->second.sidecarOwners;
    for (const auto &[path, file] : found->second.files)
        if (file.movedTo.isEmpty())
            (file.isGone ? state.awaited : state.listing.files).emplace(path, file.identity);
    return state;
}

FileIdentity FileTracker::disputedSidecar(const Photo &photo) const
{
    const auto folder = m_folders.find(folderOf(photo.path));
    if (folder == m_folders.end() || !folder->second.disputed.contains(photo))
        return {};
    return folder->second.disputed.at(photo);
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
               const FileIdentity file = now == listing.files.end() ? FileIdentity() : now->second;
               return pair.second.isGone ? !pair.second.isSupersededBy(file) : file.isSameFile(pair.second.identity);
           });
}

std::map<quint64, QString> FileTracker::pathsOf(const std::set<quint64> &inodes) const
{
    std::map<quint64, QString> paths;
    for (const auto &[name, folder] : m_folders)
        for (const auto &[path, file] : folder.files)
            if (!file.isGone && inodes.contains(file.identity.inode))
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
