#include "pipeline/library/shoot.h"

#include "pipeline/library/sidecar_store.h"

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
    m_selection.setModel(&m_shown);
    connect(&m_selection, &QItemSelectionModel::currentChanged, this, &Shoot::announce);
    connect(&m_selection, &QItemSelectionModel::selectionChanged, this, &Shoot::announce);

    connect(&m_reader, &FolderReader::listed, this, &Shoot::takeListing);
    connect(&m_reader, &FolderReader::followed, this,
            [this](const FileChanges &changes) { m_renames.push_back(changes); });
    connect(&m_reader, &FolderReader::incomplete, this, &Shoot::incomplete);
    connect(&m_reader, &FolderReader::read, this, [this](const std::vector<PhotoInfo> &infos) {
        std::ranges::for_each(infos, std::bind_front(&Shoot::takeInfo, this));
        arrangeSoon();
    });
    connect(&sidecars, &SidecarStore::changed, this, &Shoot::takeRecord);
    connect(&sidecars, &SidecarStore::problemsChanged, this, &Shoot::showSaveErrors);
    m_arrangeTimer.setSingleShot(true);
    connect(&m_arrangeTimer, &QTimer::timeout, this, &Shoot::arrange);
    m_changeTimer.setSingleShot(true);
    connect(&m_changeTimer, &QTimer::timeout, this, &Shoot::changed);
}

void Shoot::open(const FolderSet &scope, const PhotoFilter &filter, bool widensIfEmpty)
{
    update([&] {
        start(scope.simplified(), {.widensIfEmpty = widensIfEmpty});
        setFilter(filter);
    });
}

void Shoot::reveal(const Photo &photo)
{
    update([&] {
        if (!m_all.find(photo)) {
            const QString folder = folderOf(photo.path);
            start({.folders = {folder}}, {.extraFile = photo.path});
            setFilter({});
            m_all.setPhotos(folder, {}, {{photo}});
        }
        if (rowOf(photo) < 0)
            setFilter({});
        keep({photo});
        select(photo);
    });
}

void Shoot::start(const FolderSet &scope, const FolderReader::Options &options)
{
    m_all.clear();
    m_inSight.clear();
    m_shown.rules().opened.clear();
    m_shown.rules().kept.clear();
    arrange();
    m_listed.clear();
    m_awaited.reset();
    m_renames.clear();
    m_reader.open(scope, options);
    emit folderChanged();
}

std::vector<Photo> Shoot::selectedOnTop() const
{
    std::vector<Photo> photos = m_selected;
    if (m_shown.rules().stacks)
        std::erase_if(photos, [this](const Photo &photo) {
            return rowOf(photo) >= 0 && m_shown.at(rowOf(photo)).photo != photo;
        });
    return photos;
}

std::vector<Photo> Shoot::withPartners(std::vector<Photo> photos) const
{
    const std::set<Photo> given(photos.begin(), photos.end());
    PhotoFilter filter = m_shown.filter();
    filter.type.clear();
    const PhotoMatcher matcher(filter);
    for (const Photo &photo : given) {
        const ShootModel::Row *row = m_all.rowOf(photo);
        if (!row || !row->partner || given.contains(row->partner->info.photo))
            continue;
        // A rejected JPEG that is shown because its raw is not rejected must not take that to the trash.
        if (row->isRaw != m_shown.rules().showsJpegs || matcher.passes(row->partner->info, row->partner->words))
            photos.push_back(row->partner->info.photo);
    }
    return photos;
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
    m_shown.rules().filter = filter;
    m_shown.rules().kept.clear();
    arrange();
    emit filterChanged();
}

void Shoot::setOrder(Order order, bool isReversed)
{
    m_shown.rules().order = order;
    m_shown.rules().isReversed = isReversed;
    arrange();
}

void Shoot::keep(const std::vector<Photo> &photos)
{
    const std::vector<Photo> before = std::exchange(m_shown.rules().kept, photos);
    if (before == photos)
        return;
    // A step from photo to photo must not wait for a pass over a whole library.
    const auto isShown = [this](const Photo &photo) {
        return rowOf(photo) >= 0 && m_shown.at(rowOf(photo)).photo == photo;
    };
    const auto isPaired = [this](const Photo &photo) { return m_all.rowOf(photo) && m_all.rowOf(photo)->partner; };
    if (photos.empty() || !std::ranges::all_of(photos, isShown))
        arrange();
    else if (m_shown.filter() != PhotoFilter() || std::ranges::any_of(before, isPaired))
        arrangeSoon();
}

void Shoot::setShowsJpegs(bool showsJpegs)
{
    m_shown.rules().showsJpegs = showsJpegs;
    for (Photo &photo : m_shown.rules().kept)
        if (const ShootModel::Row *row = m_all.rowOf(photo); row && row->partner && row->isRaw == showsJpegs)
            photo = row->partner->info.photo;
    arrange();
}

void Shoot::setStacks(bool stacks)
{
    if (std::exchange(m_shown.rules().stacks, stacks) != stacks)
        arrange();
}

void Shoot::toggleStack(int row)
{
    const PhotoFilterModel::Stack *stack = row < 0 ? nullptr : m_shown.stackAt(row);
    if (!stack)
        return;
    std::set<Photo> &opened = m_shown.rules().opened;
    const Photo photo = m_shown.at(row).photo;
    for (const ShootModel::RowPointer &member : stack->rows) {
        if (stack->isOpen)
            opened.erase(member->info.photo);
        else
            opened.insert(member->info.photo);
    }
    update([&] {
        arrange();
        select(photo);
    });
}

void Shoot::readFirst(std::vector<Photo> photos)
{
    m_inSight = photos;
    if (m_current)
        photos.push_back(*m_current);
    m_reader.prefer(std::move(photos));
}

void Shoot::showAnnotations(const std::vector<Photo> &photos,
                            const std::function<void(const Photo &, Annotations &)> &alter)
{
    for (const Photo &photo : photos) {
        m_reader.invalidate(photo);
        m_all.change(photo, [&](PhotoInfo &info) { alter(photo, info.annotations); });
    }
    arrange();
}

void Shoot::setDamage(const QString &path, const QString &cause)
{
    for (const Photo &photo : m_all.copiesOf(path)) {
        if (m_all.find(photo)->damage != cause) {
            m_all.change(photo, [&](PhotoInfo &info) { info.damage = cause; });
            arrangeSoon();
        }
    }
}

// When the current photo goes, the next one takes its place.
void Shoot::arrange()
{
    m_arrangeTimer.stop();
    m_hasChanged = false;
    update([this] {
        PhotoFilterModel::Rows rows = m_shown.arrange();
        // The selection model would follow each selected row by itself, which is slow.
        const bool hasMoved = !m_shown.hasPhotosOf(rows);
        if (hasMoved)
            m_selection.clearSelection();
        const int current = m_shown.setRows(std::move(rows), m_selection.currentIndex().row());
        if (!hasMoved)
            return;
        selectRows(m_selected);
        m_selection.setCurrentIndex(m_shown.index(current, 0), QItemSelectionModel::NoUpdate);
    });
}

// For what comes photo by photo. The pause grows with the cost of a pass, so that passes take a fixed share of the
// time.
void Shoot::arrangeSoon()
{
    constexpr int fewPhotos = 500;
    if (m_all.rowCount() <= fewPhotos)
        arrange();
    else if (!m_arrangeTimer.isActive())
        m_arrangeTimer.start(std::max(30, m_all.rowCount() / 200));
}

void Shoot::selectRows(const std::vector<Photo> &photos)
{
    std::set<int> rows;
    for (const Photo &photo : photos)
        rows.insert(rowOf(photo));
    rows.erase(-1);
    m_selection.select(selectionOf(m_shown, rows), QItemSelectionModel::ClearAndSelect);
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
    std::vector<Photo> selected;
    for (const int row : rows)
        std::ranges::move(m_shown.photosAt(row), std::back_inserter(selected));

    const bool hasMoved = std::exchange(m_current, current) != current;
    if (hasMoved) {
        m_awaited.reset();
        readFirst(m_inSight);
    }
    if (std::exchange(m_selected, std::move(selected)) != m_selected)
        emit selectionChanged();
    if (hasMoved)
        emit currentChanged();
    announceChange();
}

// Listeners go through the selection, so with thousands selected they are told less often.
void Shoot::announceChange()
{
    if (!m_changeTimer.isActive())
        m_changeTimer.start(std::min(int(m_selected.size()) / 20, 1000));
}

} // namespace calotype
