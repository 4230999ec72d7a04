#pragma once

#include "pipeline/library/folder_reader.h"
#include "pipeline/library/photo_filter_model.h"
#include "pipeline/library/shoot_model.h"

#include <QItemSelectionModel>

namespace calotype {

// The open folder: its photos, those of them that are shown, and those that are selected. Every view shares it.
// While any photo is shown, one is the current one.
class Shoot : public QObject {
    Q_OBJECT

public:
    Shoot(JobQueue &jobs, SidecarStore &sidecars);

    // An empty name closes it.
    void open(const QString &folder);
    // Opens the photo's folder if need be, and selects it.
    void reveal(const Photo &photo);
    void rescan() { m_reader.rescan(); }

    const QString &folder() const { return m_folder; }
    bool isListed() const { return m_isListed; }
    bool isReading() const { return !m_folder.isEmpty() && (!m_isListed || m_reader.isBusy()); }
    const ShootModel &all() const { return m_all; }
    PhotoFilterModel &shown() { return m_shown; }
    QItemSelectionModel &selectionModel() { return m_selection; }

    const std::optional<Photo> &current() const { return m_current; }
    const std::vector<Photo> &selected() const { return m_selected; }
    int rowOf(const Photo &photo) const; // Among those shown, or -1.
    // For a photo as it is listed: the list lags a little behind renames. Photo() if another has taken its place.
    Photo afterRenames(Photo photo) const;
    // So many places after the current photo.
    std::optional<Photo> neighbour(int places) const;
    // It alone. If it is not shown yet, as soon as it is, unless the user moves on.
    void select(const Photo &photo);

    void setFilter(const PhotoFilter &filter);
    void setOrder(Order order, bool isReversed);
    void keep(const std::vector<Photo> &photos); // As PhotoFilterModel::keep().
    void readFirst(std::vector<Photo> photos) { m_reader.prefer(std::move(photos)); }

    // These two only change what is shown.
    void showAnnotations(const std::vector<Photo> &photos, const std::function<void(Annotations &)> &alter);
    void setDamage(const QString &path, const QString &cause);

signals:
    void folderChanged();
    void renamed(); // The folder or photos in it, outside. The same photos are selected as before.
    void incomplete(const QString &notice); // As FolderReader's.
    void filterChanged();
    void currentChanged();
    void selectionChanged();
    void changed();                                    // Anything at all. Many changes in a row give one signal.
    void pictureChanged(const calotype::Photo &photo); // Its file or its edit.
    void fileRead(const QString &path, calotype::Hash version);

private:
    void start(const QString &folder, const QString &extraFile);
    void takeListing(const std::vector<Photo> &photos);
    void follow(const FileChanges &changes);
    void takeRenamedListing(const std::vector<Photo> &photos);
    void showSaveErrors(const std::vector<Photo> &photos);
    std::optional<QString> saveErrorOf(const Photo &photo) const;
    void takeInfo(const PhotoInfo &fresh);
    void takeRecord(const Photo &photo, const Record &record);
    void moveCurrentOutOf(int first, int last);
    // The models go through many states on the way. Only the last is announced.
    void update(const std::function<void()> &work);
    void announce();

    const SidecarStore &m_sidecars;
    ShootModel m_all;
    PhotoFilterModel m_shown{m_all};
    QItemSelectionModel m_selection;
    QString m_folder;
    bool m_isListed = false;
    bool m_isUpdating = false;
    std::optional<Photo> m_current;
    std::optional<Photo> m_awaited;
    std::vector<Photo> m_selected;
    std::vector<FileChanges> m_renames; // Since the last listing.
    QTimer m_changeTimer;
    FolderReader m_reader;
};

} // namespace calotype
