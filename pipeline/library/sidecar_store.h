#pragma once

#include "pipeline/core/error.h"
#include "pipeline/library/job_queue.h"
#include "pipeline/library/sidecar_task.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace calotype {

// Reads and changes photos' records in the background. Each change is bound to its photo, also when that is renamed
// outside; is made on what the sidecar holds at that moment; and is held until it is safe on a disk. Changes that a
// sidecar cannot take are kept in the UnsavedStore and tried again, also in a later run.
//
// One job runs at a time, and the next is chosen when it has ended, so all of the state belongs to the main thread.
// Loads and histories take turns with everything else, of which the newest goes first.
class SidecarStore : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(const Record &record)>;
    using CaptureReceiver = std::function<void(const Record &record, const QString &error)>;
    struct Progress {
        int done = 0;
        int left = 0; // Photos with changes that are still to be tried.
    };
    // Renaming or moving that Calotype does itself.
    struct Move {
        std::map<QString, QString> paths; // Of photos' files, from the old to the new.
        std::function<void()> work;       // For any thread. It moves them all, with their records, or throws.
        std::function<void(const std::optional<Error> &)> then;
    };

    // It first settles the moves of a Calotype that was killed.
    explicit SidecarStore(JobQueue &jobs);
    ~SidecarStore() override;

    // Delivers the newest record, written or not. A sidecar that cannot be read counts as empty, and is a problem.
    void load(const Photo &photo, const Receiver &receiver);
    // Delivers the record as it is now, whatever is changed before it arrives, or why it cannot be read.
    void capture(const Photo &photo, const CaptureReceiver &receiver);
    // Between the two, a change for the photo is being worked out, and captures wait for it.
    void expectChange(const PhotoHandle &photo) { m_expected.try_emplace(photo); }
    void stopExpecting(const PhotoHandle &photo);
    // Writes as soon as it can.
    void change(const Photo &photo, const Record::Change &change);
    void change(const PhotoHandle &photo, const Record::Change &change); // Does nothing if it is lost.
    // Writes after a short delay, as it is called all through a drag. What others have done since `before` stays.
    void changeHistory(const Photo &photo, const History &before, const History &after);
    // Looks out for other programs' changes to this photo's sidecar, and to no other.
    void watch(const Photo &photo);
    // For a record that was read by other means; `kept` is the photo's identity if it has kept changes. Returns the
    // annotations with the changes that are still to be written.
    Annotations noteRead(const Photo &photo, const Annotations &annotations, const std::optional<FileIdentity> &kept);

    // Ends the delay of histories.
    void saveNow();
    // The same, and all that is unsaved is tried again.
    void saveAll();
    // Calls `then` once the photos' changes have been tried.
    void whenSaved(std::set<Photo> photos, std::function<void()> then);
    // Blocks until all changes have been tried. Returns whether all are on a disk, in a sidecar or in the UnsavedStore.
    bool flush(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    Progress progress() const { return {m_done, int(m_untried.size())}; }
    bool hasChangesIn(const QString &folder) const; // That are not in their sidecars.
    const SaveProblems &problems() const { return m_problems; }
    // What the user must know about sidecars that cannot be read or written; empty if there are none.
    QString warning() const { return m_problems.message(m_watched); }
    // Their changes stay on the disk, and are found again if the photos are opened.
    void forgetMissing();

    // Whether the listing has all tracked files where they were. If not, they are looked for, and followed() comes.
    bool check(const FolderListing &listing);
    bool isFollowing(const QString &folder) const { return m_toFollow.contains(folder); }
    void track(const FolderListing &listing);
    // Stops tracking the folders in which there is nothing to save.
    void untrackIdleFolders();
    // The photo under its present name.
    Photo resolve(const Photo &photo) const { return m_tracker.resolve(photo); }
    PhotoHandle handleOf(const Photo &photo) { return m_tracker.handleOf(resolve(photo)); }
    // The file that the path meant when it was last seen.
    FileIdentity identityOf(const QString &path) const;
    // Its removal is Calotype's own doing, and is not reported.
    void expectRemoval(const Photo &photo, bool expected);
    // Gives up on photos that the user has removed.
    void forget(const std::set<Photo> &photos);
    // Runs it when all changes so far have been tried, and with no other job. Then the photos are followed as if
    // another program had moved them: followed() comes for each folder that they were in, and they may be in others
    // now.
    void move(Move move);
    // Why files of an interrupted move could not be given their names at the start.
    const QStringList &unsettledMoves() const { return m_unsettledMoves; }

signals:
    // After each write, and when the watched sidecar has been touched. The record includes unwritten changes.
    void changed(const calotype::Photo &photo, const calotype::Record &record);
    // The watched sidecar has been found with no history, as when another program has replaced or damaged it.
    void historyMissing(const calotype::Photo &photo);
    void progressChanged();
    void problemsChanged(const std::vector<calotype::Photo> &photos);
    // Changes that are made during the first still use the old names.
    void aboutToFollow(const calotype::FileChanges &changes);
    void followed(const calotype::FileChanges &changes);

private:
    using Ends = std::pair<const History, const History>;
    using Calls = std::vector<std::function<void()>>;
    struct Reader {
        CaptureReceiver receive;
        std::optional<std::size_t> changes{}; // For a capture: how many of the pending changes it includes.
    };
    struct Pending {
        std::vector<Record::Change> changes{};
        // Before and after, while the last change is one of the history that can still be extended.
        std::shared_ptr<Ends> ends{};
        std::vector<Reader> readers{};
        bool wantsWrite = false;
        bool isWriting = false;
        std::optional<std::size_t> running{}; // During a task: how many of the first readers or changes it is for.
    };

    // sidecar_store.cpp
    Record withPending(const Photo &photo, Record record) const;
    void addChange(const Photo &photo, const Record::Change &change);
    void resume(const Photo &photo, const FileIdentity &file);
    void retry();
    void findMissing();
    void announce(const Photo &photo, const Record &record);
    void announceProblems();
    void checkWatched();

    // sidecar_store_jobs.cpp
    void requestWrite(const Photo &photo, bool isUrgent);
    void requestRetry(const Photo &photo);
    void dispatch();
    std::vector<SidecarTask> takeTasks(std::deque<Photo> &queue, std::size_t most);
    void finishTasks(const std::vector<SidecarTask> &tasks, const std::vector<SidecarTask::Result> &results);
    void finishRead(const Photo &photo, std::size_t readers, const SidecarTask::Result &result, Calls &calls);
    void finishWrite(const Photo &photo, std::size_t changes, const SidecarTask::Result &result, Calls &calls);
    void startFollowing();
    void finishFollowing(FileChanges changes);
    void startMoving();
    void finishMoving(const Move &move, const std::vector<FolderListing> &listings, const std::optional<Error> &error);
    void follow(FileChanges changes, Calls &calls);
    void strand(const Photo &photo, const FileIdentity &file, Calls &calls);
    void requeue(const Photo &photo);
    void finishJob(const Calls &calls);

    std::map<Photo, Pending> m_pending;
    std::set<Photo> m_untried; // Those with changes that no write has finished with.
    std::set<Photo> m_delayed; // Those that wait for m_saveTimer.
    int m_done = 0;            // Since m_untried was last empty.
    // What to look at next. A photo may be in them more than once, or need nothing by its turn.
    std::deque<Photo> m_urgent;
    std::deque<Photo> m_background;
    std::multiset<QString> m_toFollow; // Folders. The one that is being searched is still in it.
    std::deque<Move> m_moves;
    QStringList m_unsettledMoves;
    bool m_isRunning = false;
    bool m_wasUrgent = false;
    bool m_isFindingMissing = false;
    bool m_isClosing = false;

    std::map<PhotoHandle, Calls> m_expected; // With the captures that wait.
    std::vector<std::pair<std::set<Photo>, std::function<void()>>> m_whenSaved;
    std::map<Photo, Annotations> m_lastRead;
    SaveProblems m_problems;
    FileTracker m_tracker;
    Photo m_watched;
    Hash m_watchedVersion = 0;
    QFileSystemWatcher m_watcher;
    QTimer m_saveTimer;
    QTimer m_retryTimer;
    JobQueue::Lane m_missingLane; // Apart, as a drive that is gone may be slow to say so.
    JobQueue::Lane m_lane;
};

} // namespace calotype
