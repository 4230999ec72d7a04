#pragma once

#include "pipeline/library/batch_job.h"
#include "pipeline/library/job_queue.h"
#include "pipeline/sidecar/record.h"

#include <QTimer>

#include <deque>
#include <stop_token>

namespace calotype {

class Document;
class SidecarStore;
class UndoStack;

// Applies a recipe to many photos in the background, as one command that can be undone.
class BatchEditor : public QObject {
    Q_OBJECT

public:
    BatchEditor(Engine &engine, JobQueue &jobs, Document &document, SidecarStore &sidecars, UndoStack &undoStack);
    ~BatchEditor() override;

    // Undo is offered while one of them is shown, or one of `related` if there are any.
    void apply(const Recipe &recipe, const std::vector<Photo> &photos, const std::vector<Photo> &related = {});
    // Puts another recipe in the place of the last, in its steps and its Undo. That is possible until the user goes on
    // to anything else.
    void revise(const Recipe &recipe);
    // For a step that the open photo has just had, from `before`: one Undo takes back both.
    void follow(const Recipe &recipe, const std::vector<Photo> &photos, const History &before, Gesture gesture);
    int photosLeft() const { return int(m_waiting.size()); }

    // Before quitting: has the tools hand over what they are still working out, so that photosLeft() counts it.
    void takeOverWaitingWork() { emit waitingWorkWanted(); }

signals:
    void waitingWorkWanted();
    void revisingEnded();
    void progressed(int done, int total); // At most five times a second.
    void finished(const std::vector<calotype::Photo> &photos, int changed, const QStringList &failures);

private:
    using JobPointer = std::shared_ptr<BatchJob>;

    JobPointer makeJob(const Recipe &recipe, const std::vector<Photo> &photos);
    void run(const JobPointer &job);
    void endRevising();
    void start(const JobPointer &job);
    void redo(const JobPointer &job);
    void revert(const JobPointer &job);
    void revert(const BatchJob::Done &done, bool wasUnedited = false);
    bool isOpenPhotoUnedited() const;
    void dropHistory(const Photo &photo, const History &expected);
    void noteUserEdit(const History &before);
    void advance();
    void prepare(const PhotoHandle &handle, const Record &record);
    void change(const PhotoHandle &handle, const PhotoEdit &edit, bool isUnedited, const Completion &completion);
    bool needsCompletion(const PhotoHandle &handle) const;
    void skip(const PhotoHandle &handle, const QString &failure);
    std::vector<JobPointer> take(const PhotoHandle &handle);
    void count(BatchJob &job);

    Engine &m_engine;
    Document &m_document;
    SidecarStore &m_sidecars;
    UndoStack &m_undoStack;
    std::map<PhotoHandle, std::vector<JobPointer>> m_waiting; // Oldest first.
    std::deque<PhotoHandle> m_order;
    int m_reading = 0; // How many photos are being read.
    JobPointer m_revisable;
    JobPointer m_following;
    bool m_isChangingDocument = false;
    QTimer m_rest; // During a drag, the photos that are not open wait for this.
    QDeadlineTimer m_nextProgress;
    std::shared_ptr<Selector> m_selector; // While there is work, as it holds the model.
    std::stop_source m_closing;
    JobQueue::Lane m_lane;
};

} // namespace calotype
