#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/photo_handle.h"
#include "pipeline/library/photo_moves.h"

#include <map>

namespace calotype {

class SidecarStore;
class UndoStack;

// Renames and moves photos in the background, a command at a time, each with one Undo.
class PhotoMover : public QObject {
    Q_OBJECT

public:
    using Paths = std::map<QString, QString>; // Of photos' files, from the old to the new.

    PhotoMover(JobQueue &jobs, SidecarStore &sidecars, UndoStack &undoStack);
    ~PhotoMover() override;

    void rename(const std::vector<PhotoMove> &plan);
    void move(const std::vector<Photo> &photos, const QString &folder);
    // Takes back the command that is running, unless it is all but done.
    void cancel() { m_progress->isCancelled = true; }

    bool isBusy() const { return m_isBusy; }
    const FileProgress &progress() const { return *m_progress; }

signals:
    void started();
    // After SidecarStore::followed(), and also for Undo and Redo, which have no `news`.
    void finished(const calotype::PhotoMover::Paths &moved, const QString &news, const QStringList &warnings);

private:
    using Targets = std::vector<std::pair<PhotoHandle, QString>>;
    // Gets what has moved, and adds to the warnings. Returns the news.
    using Ending = std::function<QString(const Paths &, QStringList &)>;

    void enqueue(std::function<void()> command);
    void startNext();
    void carryOut(const std::vector<PhotoMove> &plan, const Ending &ending);
    void finish(const Paths &moved, const QString &news, const QStringList &warnings);
    void addUndo(const QString &name, const Paths &moved);
    void send(const Targets &targets);

    SidecarStore &m_sidecars;
    UndoStack &m_undoStack;
    std::deque<std::function<void()>> m_waiting;
    bool m_isBusy = false;
    std::shared_ptr<FileProgress> m_progress = std::make_shared<FileProgress>();
    JobQueue::Lane m_lane;
};

} // namespace calotype
