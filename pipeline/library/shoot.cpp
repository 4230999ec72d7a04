#include "pipeline/library/shoot.h"

#include "pipeline/library/sidecar_store.h"

#include <QFileInfo>

namespace calotype {
namespace {

QItemSelection selectionOf(const QAbstractItemModel &model, const std::set<int> &rows)
{
    QItemSelection selection;
    int first = 0;
    for (const int row : rows) {
        if (!rows.contains(row - 1))
            first = row;
        if (!rows.contains(row + 1))
            selection.select(model.index(first, 0), model.index(row, 0));
    }
    return selection;
}

} // namespace

Shoot::Shoot(JobQueue &jobs, SidecarStore &sidecars) : m_sidecars(sidecars), m_reader(jobs, sidecars)
{
    // Before the selection model connects to it, which would step backward.
    connect(&m_shown, &QAbstractItemModel::rowsAboutToBeRemoved, this,
            [this](const QModelIndex &, int first, int last) { moveCurrentOutOf(first, last); });
    m_selection.setModel(&m_shown);
    connect(&m_selection, &QItemSelectionModel::currentChanged, this, &Shoot::announce);
    connect(&m_selection, &QItemSelectionModel::selectionChanged, this, &Shoot::announce);

    connect(&m_reader, &FolderReader::listed, this, &Shoot::takeListing);
    connect(&m_reader, &FolderReader::incomplete, this, &Shoot::incomplete);
    connect(&m_reader, &FolderReader::read, this, [this](const std::vector<PhotoInfo> &infos) {
        update([&] { std::ranges::for_each(infos, std::bind_front(&Shoot::takeInfo, this)); });
    });
    connect(&sidecars, &SidecarStore::changed, this, &Shoot::takeRecord);
    connect(&sidecars, &SidecarStore::problemsChanged, this, &Shoot::showSaveErrors);
    connect(&sidecars, &SidecarStore::followed, this, &Shoot::follow);
    m_changeTimer.setSingleShot(true);
    connect(&m_changeTimer, &QTimer::timeout, this, &Shoot::changed);
}

void Shoot::open(const QString &folder)
{
    update([&] { start(folder, {}); });
}

void Shoot::reveal(const Photo &photo)
{
    update([&] {
        if (!m_all.find(photo)) {
            start(QFileInfo(photo.path).path(), photo.path);
            m_all.setPhotos({photo});
        } else if (rowOf(photo) < 0) {
            setFilter({});
        }
        select(photo);
    });
}

void Shoot::start(const QString &folder, const QString &extraFile)
{
    m_all.setPhotos({});
    setFilter({});
    m_folder = folder;
    m_isListed = false;
    m_awaited.reset();
    m_renames.clear();
    m_reader.open(folder, extraFile);
    emit folderChanged();
}

int Shoot::rowOf(const Photo &photo) const
{
    return m_shown.mapFromSource(m_all.indexOf(photo)).row();
}

Photo Shoot::afterRenames(Photo photo) const
{
    for (const FileChanges &changes : m_renames)
        photo = changes.after(photo);
    return photo;
}

std::optional<Photo> Shoot::neighbour(int places) const
{
    const int row = m_selection.currentIndex().row() + places;
    return m_current && row >= 0 && row < m_shown.rowCount() ? std::optional(m_shown.at(row).photo) : std::nullopt;
}

void Shoot::select(const Photo &photo)
{
    update([&] { m_awaited = photo; });
}

void Shoot::setFilter(const PhotoFilter &filter)
{
    if (filter == m_shown.filter())
        return;
    update([&] { m_shown.setFilter(filter); });
    emit filterChanged();
}

void Shoot::setOrder(Order order, bool isReversed)
{
    update([&] { m_shown.setOrder(order, isReversed); });
}

void Shoot::keep(const std::vector<Photo> &photos)
{
    if (photos != m_shown.kept())
        update([&] { m_shown.keep(photos); });
}

void Shoot::showAnnotations(const std::vector<Photo> &photos, const std::function<void(Annotations &)> &alter)
{
    for (const Photo &photo : photos)
        m_reader.invalidate(photo);
    update([&] { m_all.change(photos, [&](PhotoInfo &info) { alter(info.annotations); }); });
}

void Shoot::setDamage(const QString &path, const QString &cause)
{
    update([&] { m_all.change(m_all.copiesOf(path), [&](PhotoInfo &info) { info.damage = cause; }); });
}

void Shoot::takeListing(const std::vector<Photo> &photos)
{
    const bool wasListed = std::exchange(m_isListed, true);
    if (!m_renames.empty()) {
        takeRenamedListing(photos);
        return;
    }
    // A virtual copy's number may be used again, and a file's name too.
    std::vector<Photo> added;
    if (wasListed)
        std::ranges::copy_if(photos, std::back_inserter(added),
                             [this](const Photo &photo) { return !m_all.find(photo); });
    update([&] { m_all.setPhotos(photos); });
    for (const Photo &photo : added)
        emit pictureChanged(photo);
}

void Shoot::follow(const FileChanges &changes)
{
    if (changes.folder != m_folder || !changes.hasMoves())
        return;
    m_folder = changes.now.folder;
    m_renames.push_back(changes);
}

// What is known of a renamed photo goes with it, so that the filter and the order go on treating it the same.
void Shoot::takeRenamedListing(const std::vector<Photo> &photos)
{
    const auto renamedPhoto = std::bind_front(&Shoot::afterRenames, this);
    std::map<Photo, PhotoInfo> moved;
    for (int row = 0; row < m_all.rowCount(); ++row)
        if (const Photo photo = renamedPhoto(m_all.at(row).photo); photo != m_all.at(row).photo)
            moved[photo] = m_all.at(row);
    std::vector<Photo> fresh;
    std::ranges::copy_if(photos, std::back_inserter(fresh),
                         [&](const Photo &photo) { return moved.contains(photo) || !m_all.find(photo); });
    const Photo current = renamedPhoto(m_current.value_or(Photo()));
    std::vector<Photo> kept = m_shown.kept();
    std::ranges::transform(kept, kept.begin(), renamedPhoto);
    std::vector<Photo> selected = m_selected;
    std::ranges::transform(selected, selected.begin(), renamedPhoto);
    m_renames.clear();

    update([&] {
        m_all.setPhotos(photos);
        m_all.change(fresh, [&](PhotoInfo &info) {
            if (auto known = moved.extract(info.photo)) {
                info = std::move(known.mapped());
                info.photo = known.key();
            }
        });
        m_shown.keep(kept);
        std::set<int> rows;
        for (const Photo &photo : selected)
            rows.insert(rowOf(photo));
        rows.erase(-1);
        m_selection.select(selectionOf(m_shown, rows), QItemSelectionModel::ClearAndSelect);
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
    if (!photos.empty())
        update([&] { m_all.change(photos, [this](PhotoInfo &info) { info.saveError = saveErrorOf(info.photo); }); });
}

void Shoot::takeInfo(const PhotoInfo &fresh)
{
    bool hasChanged = false;
    m_all.change({fresh.photo}, [&](PhotoInfo &info) {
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
    if (known->annotations != record.annotations)
        showAnnotations({photo}, [&](Annotations &annotations) { annotations = record.annotations; });
}

// When the current photo goes, the next one takes its place.
void Shoot::moveCurrentOutOf(int first, int last)
{
    if (const int row = m_selection.currentIndex().row(); row >= first && row <= last && last + 1 < m_shown.rowCount())
        m_selection.setCurrentIndex(m_shown.index(last + 1, 0), QItemSelectionModel::NoUpdate);
}

void Shoot::update(const std::function<void()> &work)
{
    const bool isOutermost = !std::exchange(m_isUpdating, true);
    work();
    if (!isOutermost)
        return;
    if (const int row = m_awaited ? rowOf(*m_awaited) : -1; row >= 0) {
        m_awaited.reset();
        m_selection.setCurrentIndex(m_shown.index(row, 0), QItemSelectionModel::ClearAndSelect);
    }
    if (!m_selection.currentIndex().isValid() && m_shown.rowCount() > 0)
        m_selection.setCurrentIndex(m_shown.index(0, 0), QItemSelectionModel::NoUpdate);
    if (!m_selection.hasSelection())
        m_selection.select(m_selection.currentIndex(), QItemSelectionModel::Select);
    m_isUpdating = false;
    announce();
}

void Shoot::announce()
{
    if (m_isUpdating)
        return;
    const QModelIndex place = m_selection.currentIndex();
    const auto current = place.isValid() ? std::optional(m_shown.at(place.row()).photo) : std::nullopt;
    std::vector<int> rows;
    for (const QItemSelectionRange &range : m_selection.selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    std::ranges::sort(rows);
    // With nothing selected, commands act on the current photo.
    if (rows.empty() && current)
        rows.push_back(place.row());
    std::vector<Photo> selected(rows.size());
    std::ranges::transform(rows, selected.begin(), [this](int row) { return m_shown.at(row).photo; });

    const bool hasMoved = std::exchange(m_current, current) != current;
    if (hasMoved)
        m_awaited.reset();
    if (std::exchange(m_selected, std::move(selected)) != m_selected)
        emit selectionChanged();
    if (hasMoved)
        emit currentChanged();
    // Listeners go through the selection, so with thousands selected they are told less often.
    if (!m_changeTimer.isActive())
        m_changeTimer.start(int(m_selected.size()) / 20);
}

} // namespace calotype
