// The half of Shoot that takes in what the FolderReader and the SidecarStore find.

#include "pipeline/library/shoot.h"
#include "pipeline/library/sidecar_store.h"

namespace calotype {

void Shoot::takeListing(const std::vector<FolderContents> &folders)
{
    if (!m_renames.empty()) {
        takeRenamedListing(folders);
        return;
    }
    bool isUrgent = m_shown.totalCount() == 0;
    std::vector<Photo> added;
    for (const FolderContents &folder : folders)
        isUrgent |= takeFolder(folder, added);
    if (isUrgent || !added.empty())
        arrange();
    else if (m_hasChanged)
        arrangeSoon();
    announceChange();
    // A virtual copy's number may be used again, and a file's name too.
    for (const Photo &photo : added)
        emit pictureChanged(photo);
}

// Returns whether photos have gone. `added` gets those that an earlier listing of the folder lacked.
bool Shoot::takeFolder(const FolderContents &folder, std::vector<Photo> &added)
{
    const bool wasListed = !m_listed.insert(folder.path).second;
    std::vector<const PhotoInfo *> fresh;
    for (const PhotoInfo &info : folder.photos) {
        const PhotoInfo *known = m_all.find(info.photo);
        if (known && info.isRead() && known->version != info.version)
            takeInfo(info);
        if (!known)
            fresh.push_back(&info);
    }
    const int gone = m_all.setPhotos(folder.path, scope().pathBelowRoot(folder.path), folder.photos);
    for (const PhotoInfo *info : fresh) {
        if (wasListed)
            added.push_back(info->photo);
        if (const std::optional<QString> error = saveErrorOf(info->photo))
            m_all.change(info->photo, [&](PhotoInfo &row) { row.saveError = error; });
        if (info->isRead())
            emit fileRead(info->photo.path, info->fileVersion);
    }
    m_hasChanged |= !fresh.empty();
    return gone > 0;
}

// What is known of a renamed photo goes with it, so that the filter and the order go on treating it the same.
void Shoot::takeRenamedListing(const std::vector<FolderContents> &folders)
{
    const auto renamedPhoto = std::bind_front(&Shoot::afterRenames, this);
    std::map<Photo, PhotoInfo> moved;
    for (const FolderContents &folder : folders)
        if (const auto known = m_all.folders().find(folder.path); known != m_all.folders().end())
            for (const ShootModel::RowPointer &row : known->second.rows)
                if (const Photo photo = renamedPhoto(row->info.photo); photo != row->info.photo)
                    moved[photo] = row->info;
    const Photo current = renamedPhoto(m_current.value_or(Photo()));
    std::ranges::transform(m_shown.rules().kept, m_shown.rules().kept.begin(), renamedPhoto);
    std::vector<Photo> selected = m_selected;
    std::ranges::transform(selected, selected.begin(), renamedPhoto);
    m_renames.clear();

    std::vector<Photo> fresh;
    update([&] {
        for (const FolderContents &folder : folders)
            takeFolder(folder, fresh);
        for (auto &[photo, known] : moved) {
            known.photo = photo;
            m_all.change(photo, [&wanted = known](PhotoInfo &info) { info = wanted; });
            fresh.push_back(photo);
        }
        arrange();
        selectRows(selected);
        if (const int row = rowOf(current); row >= 0)
            m_selection.setCurrentIndex(m_shown.index(row, 0), QItemSelectionModel::NoUpdate);
    });
    for (const Photo &photo : fresh)
        emit pictureChanged(photo);
    emit renamed();
}

std::optional<QString> Shoot::saveErrorOf(const Photo &photo) const
{
    const SaveProblems &problems = m_sidecars.problems();
    return problems.isUnsaved(photo) ? std::optional(problems.find(photo)->cause) : std::nullopt;
}

void Shoot::showSaveErrors(const std::vector<Photo> &photos)
{
    for (const Photo &photo : photos)
        m_all.change(photo, [this](PhotoInfo &info) { info.saveError = saveErrorOf(info.photo); });
    if (!photos.empty())
        arrangeSoon();
}

void Shoot::takeInfo(const PhotoInfo &fresh)
{
    bool hasChanged = false;
    m_hasChanged = true;
    m_all.change(fresh.photo, [&](PhotoInfo &info) {
        const bool isSameFile = info.fileVersion == fresh.fileVersion;
        // A file that failed before it was read may have been half copied then.
        hasChanged = info.isRead() ? !isSameFile || info.editHash != fresh.editHash : !info.damage.isEmpty();
        const QString damage = isSameFile ? info.damage : QString();
        info = fresh;
        info.damage = damage;
        info.saveError = saveErrorOf(info.photo);
    });
    emit fileRead(fresh.photo.path, fresh.fileVersion);
    if (hasChanged)
        emit pictureChanged(fresh.photo);
}

void Shoot::takeRecord(const Photo &photo, const Record &record)
{
    const PhotoInfo *known = m_all.find(photo);
    if (!known) {
        if (photo == m_awaited)
            rescan();
        return;
    }
    // The record may be ahead of the disk, from which pictures are made. So its hash is taken from there too.
    if (record.history || known->isEdited())
        m_reader.reread(photo);
    else
        m_reader.invalidate(photo);
    if (!known->isRead() && record.history)
        emit pictureChanged(photo);
    if (known->annotations != record.annotations) {
        m_all.change(photo, [&](PhotoInfo &info) { info.annotations = record.annotations; });
        arrangeSoon();
    }
}

} // namespace calotype
