#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/photo_edit.h"
#include "pipeline/library/photo_handle.h"
#include "pipeline/library/recipe.h"
#include "pipeline/sidecar/record.h"

#include <QTimer>

#include <deque>
#include <set>
#include <stop_token>

namespace calotype {

class Completion;
class Document;
class Engine;
class Selector;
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

signals:
    void revisingEnded();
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
        std::vector<Photo> related;
        std::optional<Done> followed{};
        bool isOnUndoStack = false;
        std::size_t left = 0;
        std::map<PhotoHandle, Done> done{};
        std::map<PhotoHandle, Recipe::Result> measured{};
        std::set<PhotoHandle> unedited{}; // They had no history, and have none again once the job is taken back.
        QStringList failures{};
        // What the user did to a photo while it waited: the edit before and after each run of changes.
        std::map<PhotoHandle, std::vector<std::pair<Edit, Edit>>> meanwhile{};

        Recipe recipeFor(const PhotoHandle &handle) const;
        // The photo's history with the edit `wanted`, in place of what the job has made of it before.
        History finish(const PhotoHandle &handle, const History &history, const Edit &wanted);
    };
    using JobPointer = std::shared_ptr<Job>;

    JobPointer makeJob(const Recipe &recipe, const std::vector<Photo> &photos);
    void run(const JobPointer &job);
    void endRevising();
    void start(const JobPointer &job);
    void redo(const JobPointer &job);
    void revert(const JobPointer &job);
    void revert(const Done &done, bool wasUnedited = false);
    bool isOpenPhotoUnedited() const;
    void dropHistory(const Photo &photo, const History &expected);
    void noteUserEdit(const History &before);
    void advance();
    void prepare(const PhotoHandle &handle, const Record &record);
    // What has been found out about a photo in the background.
    struct Findings;
    Findings examine(const QString &path, const std::optional<History> &history, SourcePointer whole,
                     const std::vector<Recipe> &recipes, Selector &selector);
    void change(const PhotoHandle &handle, const PhotoEdit &edit, bool isUnedited, const Completion &completion);
    bool needsCompletion(const PhotoHandle &handle) const;
    void skip(const PhotoHandle &handle, const QString &failure);
    std::vector<JobPointer> take(const PhotoHandle &handle);
    void count(Job &job);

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
