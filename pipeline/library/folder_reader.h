#pragma once

#include "pipeline/library/file_tracker.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/library/index_file.h"
#include "pipeline/library/job_queue.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace calotype {

class PhotoIndex;
class SidecarStore;

// Lists a scope's folders, reads about the photos that the index does not know, and from then on looks out for changes:
// all in the background. Photos that were renamed are listed only after `sidecars` has followed them.
class FolderReader : public QObject {
    Q_OBJECT

public:
    struct Options {
        QString extraFile{};        // It is listed too, whatever its ending.
        bool widensIfEmpty = false; // A lone folder with no photos of its own becomes a tree.
    };

    FolderReader(JobQueue &jobs, SidecarStore &sidecars);
    ~FolderReader() override;

    // An empty scope closes it.
    void open(const FolderSet &scope, const Options &options);
    const FolderSet &scope() const { return m_scope; }
    // Looks at once for files that have come or gone.
    void rescan();
    // Looks at every file, after a pause if that was done just now.
    void recheck();
    // These are read before the others, and are the only ones that are looked at over and over.
    void prefer(std::vector<Photo> photos);
    // Its sidecar has just been changed, so a read that is under way may be out of date.
    void invalidate(const Photo &photo);
    void reread(const Photo &photo);
    // Whether a folder is still to be listed for the first time, or a photo to be read.
    bool isBusy() const { return m_isRecalling || m_unscanned > 0 || photosLeft() > 0; }
    int photosLeft() const { return int(m_unread.size() + m_reading.size()); }

signals:
    // At first as the index has them. A folder that is gone comes empty. All that a rename touches come together.
    void listed(const std::vector<calotype::FolderContents> &folders);
    void read(const std::vector<calotype::PhotoInfo> &infos);
    void followed(const calotype::FileChanges &changes); // Only those that have moves within the scope.
    // At most once for each scope: why photos in it are not listed.
    void incomplete(const QString &notice);

private:
    struct Folder {
        std::optional<FileIdentity> identity{}; // From the first scan on.
        bool isWatched = false;
    };
    struct Scan {
        std::vector<FolderContents> folders{};
        std::vector<FolderListing> listings{};
        QString notice{};
    };

    // Runs `work` in the background, and hands its result to `take` unless another scope is open by then.
    void run(const auto &work, const auto &take);
    void recall();
    void want(const QString &folder, bool isUrgent);
    std::set<QString> takeNextToScan();
    void scanNext();
    bool isWorthFinding(const QString &folder) const;
    void follow(const FileChanges &changes);
    void takeScan(Scan scan);
    void takeFolder(FolderContents &contents, const FolderListing &listing);
    void poll(const QStringList &folders);
    QStringList foldersInSight() const;
    void readNext();
    void takeReadings(std::vector<PhotoInfo> infos);
    void saveSoon();

    SidecarStore &m_sidecars;
    FolderSet m_scope;
    Options m_options;
    // It belongs to the jobs. It is new for each scope, which also tells late results from an earlier one.
    std::shared_ptr<PhotoIndex> m_index;
    std::map<QString, Folder> m_folders;
    int m_unscanned = 0; // Of those.
    int m_watched = 0;
    bool m_isRecalling = false;
    bool m_hasTold = false; // Why photos are not listed.
    std::set<QString> m_urgent;
    std::set<QString> m_toScan;
    std::set<QString> m_touched; // As the watcher has told.
    QStringList m_scanning;
    bool m_isScanStale = false;     // Files have been followed since it began.
    std::optional<Scan> m_heldScan; // While the files that it lacks are looked for.
    std::set<Photo> m_unread;
    std::set<Photo> m_reading;
    std::vector<Photo> m_preferred;
    std::chrono::milliseconds m_scanTime{};
    QDeadlineTimer m_nextRecheck;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    QTimer m_touchTimer;
    QTimer m_pollTimer;
    QTimer m_recheckTimer;
    QTimer m_saveTimer;
    QTimer m_headStart; // Runs while the first screen has the processor to itself.
    JobQueue::Lane m_lane;
};

} // namespace calotype
