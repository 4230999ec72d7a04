#include "pipeline/library/batch_editor.h"

#include "pipeline/core/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/library/completion.h"
#include "pipeline/library/document.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"
#include "pipeline/sidecar/merge.h"

#include <QFile>

namespace calotype {
namespace {

using namespace std::chrono_literals;

bool haveSameStepsInForce(const History &one, const History &other)
{
    return std::ranges::equal(std::span(one.steps()).first(one.cursor()),
                              std::span(other.steps()).first(other.cursor()));
}

// Denoise stores the noise that it measures, for which a photo must be decoded.
bool lacksItsNoise(const Edit &edit)
{
    const Settings *denoise = edit.find({"denoise"});
    if (!denoise)
        return false;
    const auto stored = denoise->values.find("measurement");
    return stored == denoise->values.end() || toText(stored->second).isEmpty();
}

History changed(const Edit &from, const Edit &to)
{
    History history(from);
    history.push(stepsBetween(from, to), {});
    return history;
}

} // namespace

// What the user has set since the job began holds, as if the job had been done at once.
Recipe BatchEditor::Job::recipeFor(const PhotoHandle &handle) const
{
    Recipe own = recipe;
    if (const auto found = meanwhile.find(handle); found != meanwhile.end())
        own.result = [result = recipe.result, runs = found->second](const History &history, const SourceInfo &source) {
            Edit edit = result(history, source);
            for (const auto &[before, after] : runs)
                edit = merged(History(before), changed(before, after), changed(before, edit)).edit();
            return edit;
        };
    return own;
}

// Each job holds a whole photo in memory, and editing must stay smooth meanwhile, so few run at once.
BatchEditor::BatchEditor(Engine &engine, JobQueue &jobs, Document &document, SidecarStore &sidecars,
                         UndoStack &undoStack)
    : m_engine(engine), m_document(document), m_sidecars(sidecars), m_undoStack(undoStack),
      m_lane(jobs, JobQueue::Priority::Batch, std::clamp(QThread::idealThreadCount() / 2, 1, 4))
{
    // A photo that the user opens is changed at once, or the recipe would later overwrite what they do to it.
    connect(&document, &Document::photoChanged, this, [this] {
        if (const PhotoHandle handle = m_sidecars.handleOf(m_document.photo());
            m_waiting.contains(handle) && !needsCompletion(handle))
            change(handle, {*m_document.source(), m_document.history()}, {});
    });
    connect(&document, &Document::userEdited, this, &BatchEditor::noteUserEdit);
}

BatchEditor::~BatchEditor()
{
    m_closing.request_stop();
}

// For the open photo. A completion takes too long to be done at once.
bool BatchEditor::needsCompletion(const PhotoHandle &handle) const
{
    return std::ranges::any_of(m_waiting.at(handle), [&](const JobPointer &job) {
        return Completion::isNeededFor(job->recipeFor(handle).result(m_document.history(), *m_document.source()));
    });
}

void BatchEditor::apply(const Recipe &recipe, const std::vector<Photo> &photos)
{
    const auto job = std::make_shared<Job>(Job{recipe, {}});
    for (const Photo &photo : photos)
        job->photos.push_back(m_sidecars.handleOf(photo));
    UndoStack::Transaction transaction(m_undoStack, titleOfGroup(recipe.name));
    start(job);
    if (job->left > 0 || !job->done.empty())
        transaction.commit({[this, job] { revert(job); }, [this, job] { start(job); }, photos});
}

void BatchEditor::start(const JobPointer &job)
{
    job->left = job->photos.size();
    job->failures.clear();
    job->meanwhile.clear();
    m_nextProgress.setRemainingTime(300ms);
    for (const PhotoHandle &handle : job->photos) {
        const History before = m_document.history();
        const bool isOpen = !handle.isLost() && handle.photo() == m_document.photo();
        const Edit wanted = isOpen ? job->recipe.result(before, *m_document.source()) : Edit();
        if (!isOpen || m_waiting.contains(handle) || Completion::isNeededFor(wanted)) {
            m_waiting[handle].push_back(job);
            m_order.push_back(handle);
            m_sidecars.expectChange(handle);
            continue;
        }
        m_document.restore(wanted, job->recipe.name);
        if (m_document.history() != before)
            job->done.push_back({handle, before, m_document.history()});
        count(*job);
    }
    advance();
}

void BatchEditor::revert(const JobPointer &job)
{
    for (auto &[handle, jobs] : m_waiting)
        if (std::erase(jobs, job) > 0 && jobs.empty())
            m_sidecars.stopExpecting(handle);
    std::erase_if(m_waiting, [](const auto &entry) { return entry.second.empty(); });
    for (const Done &done : std::exchange(job->done, {}))
        revert(done);
}

void BatchEditor::revert(const Done &done)
{
    if (done.handle.isLost())
        return;
    const Photo photo = done.handle.photo();
    if (photo == m_document.photo() && haveSameStepsInForce(m_document.history(), done.after)) {
        m_document.moveTo(done.before.cursor());
    } else if (QFile::exists(photo.path)) {
        m_sidecars.change(photo, [done](Record &record) {
            if (record.history)
                record.history = haveSameStepsInForce(*record.history, done.after)
                                     ? done.before
                                     : merged(done.after, done.before, *record.history);
        });
    }
}

void BatchEditor::noteUserEdit(const History &before)
{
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
    while (!m_order.empty() && m_reading <= m_lane.width()) {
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
    m_lane.start([this, handle, next, path = handle.photo().path, history = record.history, recipes,
                  selector = m_selector] {
        PhotoEdit edit;
        Completion completion;
        const QString failure = failureOf([&] {
            edit = PhotoEdit::of(path, history);
            // A trial run fills the caches of slow lookups, such as a lens, before the main thread needs them.
            History trial = edit.history;
            for (const Recipe &recipe : recipes) {
                trial.push(stepsBetween(trial.edit(), recipe.result(trial, edit.source)), {});
                if (Completion::isNeededFor(trial.edit()))
                    break; // A later job may take that away again, but this one needs it.
            }
            if (edit.source.sensor && !edit.source.overview && lacksItsNoise(trial.edit()))
                edit.source = PhotoEdit::of(path, {}).source;
            if (Completion::isNeededFor(trial.edit()))
                completion = withErrorContext(path, [&] {
                    return Completion::of(trial.edit(), decode(path), m_engine, *selector, m_closing.get_token());
                });
        });
        QMetaObject::invokeMethod(this, [this, handle, next, path, edit, completion, failure] {
            // The record may have changed while the photo was read, and so may the file at its path.
            m_sidecars.load(handle.photo(),
                            [this, handle, next, path, edit, completion, failure](const Record &newest) {
                                if (handle.isLost() || handle.photo().path != path)
                                    m_order.push_front(handle);
                                else if (failure.isEmpty())
                                    change(handle, {edit.source, newest.history.value_or(edit.history)}, completion);
                                else
                                    skip(handle, failure);
                                next();
                            });
        });
    });
}

void BatchEditor::change(const PhotoHandle &handle, const PhotoEdit &edit, const Completion &completion)
{
    const bool isOpen = handle.photo() == m_document.photo();
    History history = isOpen ? m_document.history() : edit.history;
    std::vector<JobPointer> jobs = take(handle);
    for (auto next = jobs.begin(); next != jobs.end(); ++next) {
        const JobPointer &job = *next;
        const History before = history;
        const Edit wanted = completion.completed(job->recipeFor(handle).result(before, edit.source));
        // It needs a completion of its own, for which the photo is read again.
        if (Completion::isNeededFor(wanted)) {
            m_waiting[handle].assign(next, jobs.end());
            m_order.push_front(handle);
            return;
        }
        history.push(stepsBetween(before.edit(), wanted), job->recipe.name);
        if (history != before) {
            m_sidecars.changeHistory(handle.photo(), before, history);
            if (isOpen)
                m_document.adopt(history);
            job->done.push_back({handle, before, history});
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

void BatchEditor::count(Job &job)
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
