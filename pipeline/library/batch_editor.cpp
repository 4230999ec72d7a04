#include "pipeline/library/batch_editor.h"

#include "pipeline/core/error.h"
#include "pipeline/library/document.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/merge.h"

#include <QFile>
#include <QScopedValueRollback>

namespace calotype {

using namespace std::chrono_literals;

// Each job holds a whole photo in memory, and editing must stay smooth meanwhile, so few run at once.
BatchEditor::BatchEditor(Engine &engine, JobQueue &jobs, Document &document, SidecarStore &sidecars,
                         UndoStack &undoStack)
    : m_engine(engine), m_document(document), m_sidecars(sidecars), m_undoStack(undoStack),
      m_lane(jobs, JobQueue::Priority::Batch, std::clamp(QThread::idealThreadCount() / 2, 1, 4))
{
    // A photo that the user opens is changed at once, or the recipe would later overwrite what they do to it.
    connect(&document, &Document::photoChanged, this, [this] {
        endRevising();
        if (const PhotoHandle handle = m_sidecars.handleOf(m_document.photo());
            m_waiting.contains(handle) && !needsCompletion(handle))
            change(handle, {*m_document.source(), m_document.history()}, isOpenPhotoUnedited(), {});
    });
    connect(&document, &Document::userEdited, this, &BatchEditor::noteUserEdit);
    m_rest.setSingleShot(true);
    m_rest.setInterval(250ms);
    connect(&m_rest, &QTimer::timeout, this, &BatchEditor::advance);
}

BatchEditor::~BatchEditor()
{
    m_closing.request_stop();
}

// For the open photo. A completion takes too long to be done at once.
bool BatchEditor::needsCompletion(const PhotoHandle &handle) const
{
    return std::ranges::any_of(m_waiting.at(handle), [&](const JobPointer &job) {
        const Recipe recipe = job->recipeFor(handle);
        return recipe.measure || Completion::isNeededFor(recipe.result(m_document.history(), *m_document.source()));
    });
}

BatchEditor::JobPointer BatchEditor::makeJob(const Recipe &recipe, const std::vector<Photo> &photos)
{
    auto job = std::make_shared<BatchJob>(BatchJob{recipe, {}, photos});
    for (const Photo &photo : photos)
        job->photos.push_back(m_sidecars.handleOf(photo));
    return job;
}

void BatchEditor::apply(const Recipe &recipe, const std::vector<Photo> &photos, const std::vector<Photo> &related)
{
    endRevising();
    const JobPointer job = makeJob(recipe, photos);
    if (!related.empty())
        job->related = related;
    run(job);
    m_revisable = job;
}

void BatchEditor::revise(const Recipe &recipe)
{
    if (const JobPointer job = m_revisable) {
        job->recipe = recipe;
        m_rest.start();
        run(job);
    }
}

void BatchEditor::follow(const Recipe &recipe, const std::vector<Photo> &photos, const History &before, Gesture gesture)
{
    if (gesture == Gesture::Begins || !m_following) {
        m_following = makeJob(recipe, photos);
        m_following->related.push_back(m_document.photo());
    }
    const JobPointer job = m_following;
    job->recipe = recipe;
    job->followed = BatchJob::Done{m_sidecars.handleOf(m_document.photo()), before, m_document.history()};
    m_rest.start();
    run(job);
}

void BatchEditor::run(const JobPointer &job)
{
    UndoStack::Transaction transaction(m_undoStack, titleOfGroup(job->recipe.name));
    start(job);
    if (job->followed && job->followed->after == job->followed->before) {
        // The drag is back where it began.
        if (job->isOnUndoStack)
            job->isOnUndoStack = !transaction.withdraw();
    } else if (job->isOnUndoStack) {
        transaction.amend();
    } else if (job->left > 0 || !job->done.empty()) {
        job->isOnUndoStack = true;
        transaction.commit({[this, job] { revert(job); }, [this, job] { redo(job); }, job->related},
                           job->followed ? job->followed->after.cursor() - job->followed->before.cursor() : 0);
    }
}

void BatchEditor::endRevising()
{
    if (std::exchange(m_revisable, {}))
        emit revisingEnded();
}

void BatchEditor::start(const JobPointer &job)
{
    job->left = job->photos.size();
    job->failures.clear();
    job->meanwhile.clear();
    m_nextProgress.setRemainingTime(300ms);
    for (const PhotoHandle &handle : job->photos) {
        const auto waiting = m_waiting.find(handle);
        if (waiting != m_waiting.end() && std::ranges::count(waiting->second, job) > 0)
            continue;
        const bool isQuick = !handle.isLost() && handle.photo() == m_document.photo() && waiting == m_waiting.end() &&
                             !job->recipe.measure;
        const Edit wanted =
            isQuick ? job->recipeFor(handle).result(m_document.history(), *m_document.source()) : Edit();
        if (!isQuick || Completion::isNeededFor(wanted)) {
            m_waiting[handle].push_back(job);
            m_order.push_back(handle);
            m_sidecars.expectChange(handle);
            continue;
        }
        const QScopedValueRollback changing(m_isChangingDocument, true);
        const History before = m_document.history();
        if (isOpenPhotoUnedited())
            job->unedited.insert(handle);
        m_document.setHistory(job->finish(handle, before, wanted));
        if (m_document.history() != before && job->unedited.contains(handle) && !job->done.contains(handle))
            dropHistory(handle.photo(), m_document.history());
        count(*job);
    }
    advance();
}

void BatchEditor::redo(const JobPointer &job)
{
    if (const std::optional<BatchJob::Done> &followed = job->followed)
        revert({followed->handle, followed->after, followed->before});
    start(job);
}

void BatchEditor::revert(const JobPointer &job)
{
    for (auto &[handle, jobs] : m_waiting)
        if (std::erase(jobs, job) > 0 && jobs.empty())
            m_sidecars.stopExpecting(handle);
    std::erase_if(m_waiting, [](const auto &entry) { return entry.second.empty(); });
    for (const auto &[handle, done] : std::exchange(job->done, {}))
        revert(done, job->unedited.contains(handle));
    job->unedited.clear();
    if (job->followed)
        revert(*job->followed);
    endRevising();
    m_following.reset();
}

void BatchEditor::revert(const BatchJob::Done &done, bool wasUnedited)
{
    if (done.handle.isLost())
        return;
    const Photo photo = done.handle.photo();
    if (photo == m_document.photo() && haveSameStepsInForce(m_document.history(), done.after)) {
        History moved = m_document.history();
        moved.moveTo(done.before.cursor());
        m_document.setHistory(haveSameStepsInForce(moved, done.before) && !wasUnedited ? moved : done.before);
    } else if (QFile::exists(photo.path)) {
        m_sidecars.change(photo, [done](Record &record) {
            if (record.history)
                record.history = haveSameStepsInForce(*record.history, done.after)
                                     ? done.before
                                     : merged(done.after, done.before, *record.history);
        });
    }
    if (wasUnedited)
        dropHistory(photo, done.before);
}

// If it does have a history, that is no different from having none.
bool BatchEditor::isOpenPhotoUnedited() const
{
    const History &history = m_document.history();
    if (history.steps().size() > camera_presets::stepsIn(history))
        return false;
    History start = historyFor({}, *m_document.source());
    start.calibrateFor(*m_document.source());
    return history == start;
}

// The photo follows its camera's default again, unless it has had other changes meanwhile.
void BatchEditor::dropHistory(const Photo &photo, const History &expected)
{
    if (QFile::exists(photo.path))
        m_sidecars.change(photo, [expected](Record &record) {
            if (record.history && haveSameStepsInForce(*record.history, expected))
                record.history.reset();
        });
}

void BatchEditor::noteUserEdit(const History &before)
{
    if (!m_isChangingDocument)
        endRevising();
    const auto waiting = m_waiting.empty() ? m_waiting.end() : m_waiting.find(m_sidecars.handleOf(m_document.photo()));
    if (waiting == m_waiting.end())
        return;
    for (const JobPointer &job : waiting->second) {
        if (!job->recipe.overwrites)
            continue;
        auto &runs = job->meanwhile[waiting->first];
        if (runs.empty() || runs.back().second != before.edit())
            runs.emplace_back(before.edit(), Edit());
        runs.back().second = m_document.edit();
    }
}

void BatchEditor::advance()
{
    // One more than the lane runs at once, so that it never waits for a sidecar.
    while (!m_order.empty() && !m_rest.isActive() && m_reading <= m_lane.width()) {
        const PhotoHandle handle = m_order.front();
        m_order.pop_front();
        if (!m_waiting.contains(handle))
            continue;
        ++m_reading;
        m_sidecars.load(handle.photo(), [this, handle](const Record &record) { prepare(handle, record); });
    }
    if (m_reading == 0)
        m_selector.reset();
}

void BatchEditor::prepare(const PhotoHandle &handle, const Record &record)
{
    const auto next = [this] {
        --m_reading;
        advance();
    };
    const auto jobs = m_waiting.find(handle);
    const auto needsIt = [&](const JobPointer &job) { return record.history || job->recipe.changesUnedited; };
    if (handle.isLost() || jobs == m_waiting.end() || std::ranges::none_of(jobs->second, needsIt)) {
        skip(handle, handle.isLost() ? noSuchFile(handle.photo()) : QString());
        next();
        return;
    }
    if (!m_selector)
        m_selector = std::make_shared<Selector>();
    std::vector<Recipe> recipes;
    for (const JobPointer &job : jobs->second)
        recipes.push_back(job->recipeFor(handle));
    const SourcePointer open = handle.photo() == m_document.photo() ? m_document.source() : nullptr;
    m_lane.start([this, handle, next, path = handle.photo().path, history = record.history, open, recipes,
                  owners = jobs->second, selector = m_selector] {
        BatchFindings found;
        const QString failure = failureOf([&] {
            found = BatchFindings::of(path, history, open, recipes, m_engine, *selector, m_closing.get_token());
        });
        QMetaObject::invokeMethod(this, [this, handle, next, path, found, owners, failure] {
            // The record may have changed while the photo was read, and so may the file at its path.
            m_sidecars.load(handle.photo(), [this, handle, next, path, found, owners, failure](const Record &newest) {
                if (handle.isLost() || handle.photo().path != path) {
                    m_order.push_front(handle);
                } else if (failure.isEmpty()) {
                    for (std::size_t index = 0; index < found.measured.size(); ++index)
                        if (found.measured[index])
                            owners[index]->measured[handle] = found.measured[index];
                    change(handle, {found.edit.source, newest.history.value_or(found.edit.history)}, !newest.history,
                           found.completion);
                } else {
                    skip(handle, failure);
                }
                next();
            });
        });
    });
}

void BatchEditor::change(const PhotoHandle &handle, const PhotoEdit &edit, bool isUnedited,
                         const Completion &completion)
{
    const bool isOpen = handle.photo() == m_document.photo();
    History history = isOpen ? m_document.history() : edit.history;
    std::vector<JobPointer> jobs = take(handle);
    for (auto next = jobs.begin(); next != jobs.end(); ++next) {
        const JobPointer &job = *next;
        const History before = history;
        const Recipe recipe = job->recipeFor(handle);
        const Edit wanted = completion.completed(recipe.result(before, edit.source));
        // It needs a measurement or a completion of its own, for which the photo is read again.
        if (recipe.measure || Completion::isNeededFor(wanted)) {
            m_waiting[handle].assign(next, jobs.end());
            m_order.push_front(handle);
            return;
        }
        if (isUnedited && before.steps() == edit.history.steps())
            job->unedited.insert(handle);
        history = job->finish(handle, before, wanted);
        if (history != before) {
            m_sidecars.changeHistory(handle.photo(), before, history);
            if (isOpen)
                m_document.adopt(history);
            if (job->unedited.contains(handle) && !job->done.contains(handle))
                dropHistory(handle.photo(), history);
        }
        count(*job);
    }
    m_sidecars.saveNow();
    m_sidecars.stopExpecting(handle);
}

void BatchEditor::skip(const PhotoHandle &handle, const QString &failure)
{
    for (const JobPointer &job : take(handle)) {
        if (!failure.isEmpty())
            job->failures += failure;
        count(*job);
    }
    m_sidecars.stopExpecting(handle);
}

std::vector<BatchEditor::JobPointer> BatchEditor::take(const PhotoHandle &handle)
{
    auto entry = m_waiting.extract(handle);
    return entry ? std::move(entry.mapped()) : std::vector<JobPointer>();
}

void BatchEditor::count(BatchJob &job)
{
    if (--job.left == 0) {
        std::vector<Photo> photos(job.photos.size());
        std::ranges::transform(job.photos, photos.begin(), &PhotoHandle::photo);
        emit finished(photos, int(job.done.size()), job.failures);
    } else if (m_nextProgress.hasExpired()) {
        m_nextProgress.setRemainingTime(200ms);
        emit progressed(int(job.photos.size() - job.left), int(job.photos.size()));
    }
}

} // namespace calotype
