#pragma once

#include "pipeline/library/file_tracker.h"
#include "pipeline/library/job_queue.h"
#include "pipeline/library/photo_info.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace calotype {

class SidecarStore;

// Lists a folder, reads about its photos one after another, and from then on looks out for changes: all in the
// background. Photos that were renamed are listed only after `sidecars` has followed them.
class FolderReader : public QObject {
    Q_OBJECT

public:
    FolderReader(JobQueue &jobs, SidecarStore &sidecars);

    // An empty name closes it. `extraFile` is listed too, whatever its ending.
    void open(const QString &folder, const QString &extraFile = {});
    // Looks for changes at once.
    void rescan();
    // These are read before the others.
    void prefer(std::vector<Photo> photos);
    // Its sidecar has just been changed, so a read that is under way may be out of date.
    void invalidate(const Photo &photo);
    void reread(const Photo &photo);
    bool isBusy() const { return !m_unread.empty() || !m_reading.empty(); }

signals:
    // In the order of photosIn().
    void listed(const std::vector<calotype::Photo> &photos);
    void read(const std::vector<calotype::PhotoInfo> &infos);
    // At most once for each folder: why photos in it are not listed.
    void incomplete(const QString &notice);

private:
    using Versions = std::map<Photo, Hash>;
    struct Scan {
        std::vector<Photo> photos;
        FolderListing listing;
    };
    struct Reading;

    static Reading readPhoto(const Photo &photo);
    void watchFolder();
    void reportOmissions();
    void follow(const FileChanges &changes);
    void takeScan(const Scan &scan);
    void rescanWithin(std::chrono::milliseconds delay);
    void readNext();
    void takeReadings(const std::vector<Reading> &readings);

    SidecarStore &m_sidecars;
    QString m_folder;
    QString m_extraFile;
    // Of each listed photo's files when they were read, or 0 before. It belongs to the jobs, and is new for each
    // folder, which also tells late results from an earlier one.
    std::shared_ptr<Versions> m_versions;
    int m_moves = 0;                // Counts those that were followed. A scan from before the last is out of date.
    std::optional<Scan> m_heldScan; // While the files that it lacks are looked for.
    std::optional<std::vector<Photo>> m_listed;
    std::set<Photo> m_changed; // Found by scans that have not been taken.
    std::set<Photo> m_unread;
    std::set<Photo> m_reading;
    std::vector<Photo> m_preferred;
    std::chrono::milliseconds m_scanTime{};
    QFileSystemWatcher m_watcher;
    QTimer m_scanTimer;
    QTimer m_headStart; // Runs while the first screen has the processor to itself.
    JobQueue::Lane m_lane;
};

} // namespace calotype
