#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/photo_edit.h"
#include "pipeline/library/photo_handle.h"
#include "pipeline/library/recipe.h"
#include "pipeline/sidecar/record.h"

#include <deque>

namespace calotype {

class Document;
class SidecarStore;
class UndoStack;

// Applies a recipe to many photos in the background, as one command that can be undone.
class BatchEditor : public QObject {
    Q_OBJECT

public:
    BatchEditor(JobQueue &jobs, Document &document, SidecarStore &sidecars, UndoStack &undoStack);

    void apply(const Recipe &recipe, const std::vector<Photo> &photos);
    int photosLeft() const { return int(m_waiting.size()); }

signals:
    void progressed(int done, int total); // At most five times a second.
    void finished(const std::vector<calotype::Photo> &photos, int changed, const QStringList &failures);

private:
    struct Done {
        PhotoHandle handle;
        History before;
        History after;
    };
    struct Job {
        Recipe recipe;
        std::vector<PhotoHandle> photos;
        std::size_t left = 0;
        std::vector<Done> done{};
        QStringList failures{};
    };
    using JobPointer = std::shared_ptr<Job>;

    void start(const JobPointer &job);
    void revert(const JobPointer &job);
    void revert(const Done &done);
    void advance();
    void prepare(const PhotoHandle &handle, const Record &record);
    void change(const PhotoHandle &handle, const PhotoEdit &edit);
    void skip(const PhotoHandle &handle, const QString &failure);
    std::vector<JobPointer> take(const PhotoHandle &handle);
    void count(Job &job);

    Document &m_document;
    SidecarStore &m_sidecars;
    UndoStack &m_undoStack;
    std::map<PhotoHandle, std::vector<JobPointer>> m_waiting; // Oldest first.
    std::deque<PhotoHandle> m_order;
    int m_reading = 0; // How many photos are being read.
    QDeadlineTimer m_nextProgress;
    JobQueue::Lane m_lane;
};

} // namespace calotype
