#pragma once

#include "pipeline/sidecar/record.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

namespace calotype {

// Reads and changes photos' records in order, on a thread of its own. Each change is bound to its photo, is made on
// what the sidecar holds at that moment, and is held until it is safe on a disk.
class SidecarStore : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(const Record &record)>;

    SidecarStore();
    ~SidecarStore() override;

    // Delivers the newest record, written or not. A sidecar that cannot be read counts as empty, and is a trouble.
    void load(const Photo &photo, const Receiver &receiver);
    // Delivers the record as it is now, whatever is changed before it arrives, or why it cannot be read.
    void capture(const Photo &photo, const std::function<void(const Record &record, const QString &error)> &receiver);
    // Between the two, a change for the photo is being worked out, and captures wait for it.
    void expectChange(const Photo &photo) { m_expected.try_emplace(photo); }
    void stopExpecting(const Photo &photo);
    // Writes at once.
    void change(const Photo &photo, const Record::Change &change);
    // Writes soon, as it is called all through a drag. What others have done since `before` stays.
    void changeHistory(const Photo &photo, const History &before, const History &after);
    // Looks out for other programs' changes to this photo's sidecar, and to no other.
    void watch(const Photo &photo);
    // Gives up on a photo that is gone.
    void forget(const Photo &photo);

    void saveNow();
    // Waits for the disk. Whether every change is on it, in a sidecar or kept aside.
    bool flush();
    // What the user must know about sidecars that cannot be read or written; empty if there are none.
    QString trouble() const;

signals:
    // After each write, and when the watched sidecar has been touched. The record includes unwritten changes.
    void changed(const calotype::Photo &photo, const calotype::Record &record);
    // The watched sidecar has been found with no history, as when another program has replaced or damaged it.
    void historyMissing(const calotype::Photo &photo);
    void troubleChanged(const QString &trouble);

private:
    using Ends = std::pair<const History, const History>;
    struct Pending {
        std::vector<Record::Change> changes;
        std::optional<std::size_t> beingWritten; // How many of the first, during a write.
        // Before and after, while the last change is one of the history that can still be extended.
        std::shared_ptr<Ends> ends;
    };
    struct Outcome;
    struct Trouble {
        enum class Kind { Unreadable, KeptAside, Unsaved };
        Kind kind;
        QString cause;

        bool operator==(const Trouble &) const = default;
    };

    static Outcome read(const Photo &photo);
    static Outcome written(const Photo &photo, const std::vector<Record::Change> &changes);
    void write(const Photo &photo);
    void finish(const Photo &photo, const Outcome &outcome);
    void announce(const Photo &photo, const Record &record);
    Record withPending(const Photo &photo, Record record) const;
    void setTrouble(const Photo &photo, const std::optional<Trouble> &trouble);
    void retry();
    void checkWatched();
    void wait();

    std::map<Photo, Pending> m_pending;
    std::map<Photo, std::vector<std::function<void()>>> m_expected; // With the captures that wait.
    std::map<Photo, Trouble> m_troubles;
    Photo m_lastRetried;
    bool m_isClosing = false;
    Photo m_watched;
    Hash m_watchedVersion = 0;
    QFileSystemWatcher m_watcher;
    QTimer m_saveTimer;
    QTimer m_retryTimer;
    QThreadPool m_worker;
};

} // namespace calotype
