#include "pipeline/library/photo_index.h"

#include "pipeline/core/error.h"
#include "pipeline/library/file_tracker.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/sidecar/shared_marks.h"

#include <QFileInfo>

namespace calotype {
namespace {

Hash versionOf(const Photo &photo)
{
    Hash version = hashOf(UnsavedStore(photo).exists());
    for (const QString &path : sidecarsOf(photo) + QStringList(photo.path))
        version = hashOf(version, versionOfFile(path));
    return version;
}

Hash keyOf(const Photo &photo)
{
    return hashOf(photo.path, photo.copy);
}

PhotoInfo readPhoto(const Photo &photo)
{
    // Taken first, so that a change during the reading is found later.
    PhotoInfo info{.photo = photo, .fileVersion = versionOfFile(photo.path), .version = versionOf(photo)};
    const UnsavedStore unsaved(photo);
    const OwnMetadata own = OwnMetadata::of(photo.path);
    info.bytes = QFileInfo(photo.path).size();
    if (QFile file(photo.path); own.xmp.isEmpty())
        info.isUnreadable = !file.open(QFile::ReadOnly) || file.read(1).isEmpty();
    info.shooting = own.shooting;
    info.cameraTime = own.shooting.taken;
    Record record;
    info.sidecarError = failureOf([&] { record = readRecord(photo, own.xmp); });
    if (unsaved.exists()) {
        info.kept = unsaved.file();
        if (!info.sidecarError.isEmpty())
            failureOf([&] { record = unsaved.wanted(); });
    }
    info.annotations = record.annotations;
    info.editHash = editHashOf(record);
    info.followTimeTaken();
    return info;
}

} // namespace

PhotoIndex::Unsaved::Unsaved(FolderContents folder) : contents(std::move(folder))
{
    for (std::size_t place = 0; place < contents.photos.size(); ++place)
        places[contents.photos[place].photo] = place;
}

std::vector<FolderContents> PhotoIndex::recall(const FolderSet &scope)
{
    IndexFile file;
    std::vector<FolderContents> found;
    for (QStringList left = scope.roots(); !left.isEmpty();) {
        const FolderContents &folder = found.emplace_back(file.read(left.takeFirst()));
        if (scope.isInTree(folder.path))
            for (const QString &name : folder.subFolders)
                left += childPath(folder.path, name);
    }
    return found;
}

std::vector<FolderContents> PhotoIndex::scan(const QStringList &folders, const QString &extraFile)
{
    IndexFile file;
    std::vector<FolderContents> found;
    for (const QString &path : folders) {
        const auto unsaved = m_unsaved.find(path);
        found.push_back(unsaved == m_unsaved.end() ? scan(file.read(path), extraFile)
                                                   : scan(unsaved->second.contents, extraFile));
    }
    return found;
}

FolderContents PhotoIndex::scan(const FolderContents &before, const QString &extraFile)
{
    Versions &versions = m_versions[before.path] = {versionOfFile(before.path)};
    std::vector<Photo> photos = photosIn(before.path);
    if (folderOf(extraFile) == before.path && QFileInfo(extraFile).isFile() &&
        std::ranges::count(photos, Photo{extraFile}) == 0)
        photos.push_back({extraFile});

    std::map<Photo, const PhotoInfo *> known;
    for (const PhotoInfo &info : before.photos)
        known[info.photo] = &info;
    FolderContents now{before.path, subFoldersOf(before.path)};
    bool hasChanged = now.subFolders != before.subFolders || photos.size() != before.photos.size();
    now.photos.reserve(photos.size());
    for (const Photo &photo : photos) {
        const auto old = known.find(photo);
        const bool isAsRead = old != known.end() && old->second->isRead() && old->second->version == versionOf(photo);
        hasChanged |= !isAsRead;
        now.photos.push_back(isAsRead ? *old->second : PhotoInfo{photo});
        if (isAsRead)
            versions.photos[keyOf(photo)] = old->second->version;
    }
    // What is known of a drive that is not plugged in stays in the file, for when it is back.
    if (hasChanged && QFileInfo(now.path).isDir())
        m_unsaved.insert_or_assign(now.path, Unsaved(now));
    return now;
}

std::optional<PhotoInfo> PhotoIndex::read(const Photo &photo)
{
    PhotoInfo info = readPhoto(photo);
    // A photo that has just been renamed would seem to have lost its marks.
    if (!QFileInfo::exists(photo.path))
        return std::nullopt;
    const QString path = folderOf(photo.path);
    m_versions[path].photos[keyOf(photo)] = info.version;
    auto folder = m_unsaved.find(path);
    if (folder == m_unsaved.end())
        folder = m_unsaved.emplace(path, IndexFile().read(path)).first;
    if (const auto place = folder->second.places.find(photo); place != folder->second.places.end())
        folder->second.contents.photos[place->second] = info;
    return info;
}

std::set<QString> PhotoIndex::findChanged(const QStringList &folders, const std::vector<Photo> &photos) const
{
    std::set<QString> changed;
    for (const QString &path : folders)
        if (const auto found = m_versions.find(path);
            found != m_versions.end() && found->second.folder != versionOfFile(path))
            changed.insert(path);
    for (const Photo &photo : photos) {
        const auto folder = m_versions.find(folderOf(photo.path));
        if (folder == m_versions.end())
            continue;
        if (const auto read = folder->second.photos.find(keyOf(photo));
            read != folder->second.photos.end() && read->second != versionOf(photo))
            changed.insert(folder->first);
    }
    return changed;
}

void PhotoIndex::save()
{
    std::vector<const FolderContents *> folders;
    folders.reserve(m_unsaved.size());
    for (const auto &[path, unsaved] : m_unsaved)
        folders.push_back(&unsaved.contents);
    if (!folders.empty() && IndexFile().write(folders))
        m_unsaved.clear();
}

} // namespace calotype
