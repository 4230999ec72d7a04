#pragma once

#include "pipeline/edit/history.h"

#include <QThreadPool>
#include <QTimer>

namespace calotype {

// Reads and writes sidecars in order, on a thread of its own. It holds on to each history, whichever photo is open,
// until that is safely written.
class SidecarStore : public QObject {
    Q_OBJECT

public:
    // Gets nothing for a photo that has no history, and the reason too if its sidecar cannot be read.
    using Receiver = std::function<void(const std::optional<History> &history, const QString &error)>;

    SidecarStore();
    ~SidecarStore() override;

    // Delivers the newest history, written or not.
    void load(const QString &photo, const Receiver &receiver);
    // Writes soon, and keeps trying if that fails.
    void save(const QString &photo, const History &history);
    void saveNow();
    // Waits for the disk. Whether every history is written.
    bool flush();

    QStringList failures() const;

signals:
    void failuresChanged();
    void saved(const QString &photo);

private:
    struct Unsaved {
        History history;
        QString error;
        bool isBeingWritten = false;
    };

    void write(const QString &photo, const History &history);
    void finish(const QString &photo, const History &written, const QString &error);
    void saveWithin(std::chrono::milliseconds delay);
    void wait();

    std::map<QString, Unsaved> m_unsaved;
    QTimer m_timer;
    QThreadPool m_worker;
};

} // namespace calotype
