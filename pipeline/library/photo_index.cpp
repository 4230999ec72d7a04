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

std::vector<FolderContents> PhotoIndex::recall(const FolderSet &scope)
{
    IndexFile file;
    std::vector<FolderContents> found;
    for (QStringList left = scope.roots(); !left.isEmpty();) {
        const QString path = left.takeFirst();
        const FolderContents &contents = (m_folders[path] = {file.read(path)}).contents;
        if (scope.isInTree(path))
            for (const QString &name : contents.subFolders)
                left += childPath(path, name);
        found.push_back(contents);
    }
    return found;
}

std::vector<FolderContents> PhotoIndex::scan(const QStringList &folders, const QString &extraFile)
{
    std::optional<IndexFile> file;
    for (const QString &path : folders)
        if (!m_folders.contains(path))
            m_folders[path] = {(file ? *file : file.emplace()).read(path)};
    file.reset();
    std::vector<FolderContents> found;
    for (const QString &path : folders) {
        scan(m_folders.at(path), extraFile);
        found.push_back(m_folders.at(path).contents);
    }
    return found;
}

void PhotoIndex::scan(Folder &folder, const QString &extraFile)
{
    FolderContents &contents = folder.contents;
    folder.version = versionOfFile(contents.path);
    std::vector<Photo> photos = photosIn(contents.path);
    if (folderOf(extraFile) == contents.path && QFileInfo(extraFile).isFile() &&
        std::ranges::count(photos, Photo{extraFile}) == 0)
        photos.push_back({extraFile});

    const std::vector<PhotoInfo> before = std::exchange(contents.photos, {});
    std::map<Photo, const PhotoInfo *> known;
    for (const PhotoInfo &info : before)
        known[info.photo] = &info;
    const QStringList subFolders = subFoldersOf(contents.path);
    bool hasChanged = std::exchange(contents.subFolders, subFolders) != subFolders || photos.size() != before.size();
    folder.places.clear();
    contents.photos.reserve(photos.size());
    for (const Photo &photo : photos) {
        const auto old = known.find(photo);
        const bool isAsRead = old != known.end() && old->second->isRead() && old->second->version == versionOf(photo);
        hasChanged |= !isAsRead;
        folder.places[photo] = contents.photos.size();
        contents.photos.push_back(isAsRead ? *old->second : PhotoInfo{photo});
    }
    // What is known of a drive that is not plugged in stays in the file, for when it is back.
    if (hasChanged && QFileInfo(contents.path).isDir())
        m_unsaved.insert(contents.path);
}

std::optional<PhotoInfo> PhotoIndex::read(const Photo &photo)
{
    PhotoInfo info = readPhoto(photo);
    // A photo that has just been renamed would seem to have lost its marks.
    if (!QFileInfo::exists(photo.path))
        return std::nullopt;
    if (const auto folder = m_folders.find(folderOf(photo.path));
        folder != m_folders.end() && folder->second.places.contains(photo)) {
        folder->second.contents.photos[folder->second.places.at(photo)] = info;
        m_unsaved.insert(folder->first);
    }
    return info;
}

std::set<QString> PhotoIndex::findChanged(const QStringList &folders, const std::vector<Photo> &photos) const
{
    std::set<QString> changed;
    for (const QString &path : folders)
        if (const auto found = m_folders.find(path);
            found != m_folders.end() && found->second.version != 0 && found->second.version != versionOfFile(path))
            changed.insert(path);
    for (const Photo &photo : photos) {
        const auto folder = m_folders.find(folderOf(photo.path));
        if (folder == m_folders.end() || !folder->second.places.contains(photo))
            continue;
        const PhotoInfo &info = folder->second.contents.photos[folder->second.places.at(photo)];
        if (info.isRead() && info.version != versionOf(photo))
            changed.insert(folder->first);
    }
    return changed;
}

void PhotoIndex::save()
{
    std::vector<const FolderContents *> folders;
    for (const QString &path : std::exchange(m_unsaved, {}))
        folders.push_back(&m_folders.at(path).contents);
    if (!folders.empty())
        IndexFile().write(folders);
}

} // namespace calotype
