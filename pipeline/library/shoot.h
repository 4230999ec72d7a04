#pragma once

#include "pipeline/library/folder_reader.h"
#include "pipeline/library/photo_filter_model.h"

#include <QItemSelectionModel>

namespace calotype {

// The open folders: their photos, those of them that are shown, and those that are selected. Every view shares it.
// While any photo is shown, one is the current one.
class Shoot : public QObject {
    Q_OBJECT

public:
    Shoot(JobQueue &jobs, SidecarStore &sidecars);

    // An empty scope closes it.
    void open(const FolderSet &scope, const PhotoFilter &filter = {}, bool widensIfEmpty = false);
    // Opens the photo's folder if need be, and selects it.
    void reveal(const Photo &photo);
    // As FolderReader's.
    void rescan() { m_reader.rescan(); }
    void recheck() { m_reader.recheck(); }

    const FolderSet &scope() const { return m_reader.scope(); }
    QString folder() const { return scope().roots().value(0); } // The first.
    bool isListed() const { return !m_listed.empty(); }
    // Until what is shown is final.
    bool isReading() const { return m_reader.isBusy() || (m_hasChanged && m_arrangeTimer.isActive()); }
    int photosToRead() const { return m_reader.photosLeft(); }
    const ShootModel &all() const { return m_all; }
    PhotoFilterModel &shown() { return m_shown; }
    const PhotoFilterModel &shown() const { return m_shown; }
    QItemSelectionModel &selectionModel() { return m_selection; }

    const std::optional<Photo> &current() const { return m_current; }
    // With all that are in a selected stack, if it is closed.
    const std::vector<Photo> &selected() const { return m_selected; }
    // Without those that a closed stack hides.
    std::vector<Photo> selectedOnTop() const;
    int rowOf(const Photo &photo) const { return m_shown.rowOf(photo); }
    // With the other half of each pair, unless the filter has told the two apart.
    std::vector<Photo> withPartners(std::vector<Photo> photos) const;
    // For a photo as it is listed: the list lags a little behind renames. Photo() if another has taken its place.
    Photo afterRenames(Photo photo) const;
    // So many places after the current photo.
    std::optional<Photo> neighbour(int places) const;
    // It alone. If it is not shown yet, as soon as it is, unless the user moves on.
    void select(const Photo &photo);

    void setFilter(const PhotoFilter &filter);
    void setOrder(Order order, bool isReversed);
    // These stay, though they may cease to pass the filter, until it changes.
    void keep(const std::vector<Photo> &photos);
    void setShowsJpegs(bool showsJpegs);
    void setStacks(bool stacks);
    // Opens or closes the stack that the row is in.
    void toggleStack(int row);
    void readFirst(std::vector<Photo> photos);

    // These two only change what is shown.
    void showAnnotations(const std::vector<Photo> &photos,
                         const std::function<void(const Photo &, Annotations &)> &alter);
    void setDamage(const QString &path, const QString &cause);

signals:
    void folderChanged(); // Another scope has been opened.
    void renamed();       // The folder or photos in it, outside. The same photos are selected as before.
    void incomplete(const QString &notice); // As FolderReader's.
    void filterChanged();
    void currentChanged();
    void selectionChanged();
    void changed();                                    // Anything at all. Many changes in a row give one signal.
    void pictureChanged(const calotype::Photo &photo); // Its file or its edit.
    void fileRead(const QString &path, calotype::Hash version);

private:
    // shoot_reading.cpp
    void takeListing(const std::vector<FolderContents> &folders);
    bool takeFolder(const FolderContents &folder, std::vector<Photo> &added);
    void takeRenamedListing(const std::vector<FolderContents> &folders);
    void showSaveErrors(const std::vector<Photo> &photos);
    std::optional<QString> saveErrorOf(const Photo &photo) const;
    void takeInfo(const PhotoInfo &fresh);
    void takeRecord(const Photo &photo, const Record &record);

    // shoot.cpp
    void start(const FolderSet &scope, const FolderReader::Options &options);
    void arrange();
    void arrangeSoon();
    void selectRows(const std::vector<Photo> &photos);
    // The models go through many states on the way. Only the last is announced.
    void update(const std::function<void()> &work);
    void announce();
    void announceChange();

    const SidecarStore &m_sidecars;
    ShootModel m_all;
    PhotoFilterModel m_shown{m_all};
    QItemSelectionModel m_selection;
    std::set<QString> m_listed; // Folders.
    bool m_isUpdating = false;
    bool m_hasChanged = false; // Since the rows were last arranged.
    std::optional<Photo> m_current;
    std::optional<Photo> m_awaited;
    std::vector<Photo> m_selected;
    std::vector<Photo> m_inSight;
    std::vector<FileChanges> m_renames; // Since the last listing.
    QTimer m_changeTimer;
    QTimer m_arrangeTimer;
    FolderReader m_reader;
};

} // namespace calotype
