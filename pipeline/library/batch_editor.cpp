#include "pipeline/library/batch_editor.h"

#include "pipeline/core/error.h"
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

} // namespace

// Each job holds a whole photo in memory, and editing must stay smooth meanwhile, so few run at once.
BatchEditor::BatchEditor(JobQueue &jobs, Document &document, SidecarStore &sidecars, UndoStack &undoStack)
    : m_document(document), m_sidecars(sidecars), m_undoStack(undoStack),
      m_lane(jobs, JobQueue::Priority::Batch, std::clamp(QThread::idealThreadCount() / 2, 1, 4))
{
    // A photo that the user opens is changed at once, or the recipe would later overwrite what they do to it.
    connect(&document, &Document::photoChanged, this, [this] {
        if (m_waiting.contains(m_document.photo()))
            change(m_document.photo(), {*m_document.source(), m_document.history()});
    });
}

void BatchEditor::apply(const Recipe &recipe, const std::vector<Photo> &photos)
{
    const auto job = std::make_shared<Job>(Job{recipe, photos});
    UndoStack::Transaction transaction(m_undoStack, titleOfGroup(recipe.name));
    start(job);
    if (job->left > 0 || !job->done.empty())
        transaction.commit({[this, job] { revert(job); }, [this, job] { start(job); }, photos});
}

void BatchEditor::start(const JobPointer &job)
{
    job->left = job->photos.size();
    job->failures.clear();
    m_nextProgress.setRemainingTime(300ms);
    for (const Photo &photo : job->photos) {
        if (photo != m_document.photo()) {
            m_waiting[photo].push_back(job);
            m_order.push_back(photo);
            m_sidecars.expectChange(photo);
            continue;
        }
        const History before = m_document.history();
        m_document.restore(job->recipe.result(before, *m_document.source()), job->recipe.name);
        if (m_document.history() != before)
            job->done.push_back({photo, before, m_document.history()});
        count(*job);
    }
    advance();
}

void BatchEditor::revert(const JobPointer &job)
{
    for (auto &[photo, jobs] : m_waiting)
        if (std::erase(jobs, job) > 0 && jobs.empty())
            m_sidecars.stopExpecting(photo);
    std::erase_if(m_waiting, [](const auto &entry) { return entry.second.empty(); });
    for (const Done &done : std::exchange(job->done, {}))
        revert(done);
}

void BatchEditor::revert(const Done &done)
{
    if (done.photo == m_document.photo() && haveSameStepsInForce(m_document.history(), done.after)) {
        m_document.moveTo(done.before.cursor());
    } else if (QFile::exists(m_sidecars.resolve(done.photo).path)) {
        m_sidecars.change(done.photo, [done](Record &record) {
            if (record.history)
                record.history = haveSameStepsInForce(*record.history, done.after)
                                     ? done.before
                                     : merged(done.after, done.before, *record.history);
        });
    }
}

void BatchEditor::advance()
{
    // One more than the lane runs at once, so that it never waits for a sidecar.
    while (!m_order.empty() && m_reading <= m_lane.width()) {
        const Photo photo = m_order.front();
        m_order.pop_front();
        if (!m_waiting.contains(photo))
            continue;
        ++m_reading;
        m_sidecars.load(photo, [this, photo](const Record &record) { prepare(photo, record); });
    }
}

void BatchEditor::prepare(const Photo &photo, const Record &record)
{
    const auto next = [this] {
        --m_reading;
        advance();
    };
    const auto jobs = m_waiting.find(photo);
    const auto needsIt = [&](const JobPointer &job) { return record.history || job->recipe.changesUnedited; };
    if (jobs == m_waiting.end() || std::ranges::none_of(jobs->second, needsIt)) {
        skip(photo, {});
        next();
        return;
    }
    m_lane.start(
        [this, photo, next, path = m_sidecars.resolve(photo).path, history = record.history, waiting = jobs->second] {
            PhotoEdit edit;
            const QString failure = failureOf([&] {
                edit = PhotoEdit::of(path, history);
                // A trial run fills the caches of slow lookups, such as a lens, before the main thread needs them.
                for (const JobPointer &job : waiting)
                    job->recipe.result(edit.history, edit.source);
            });
            QMetaObject::invokeMethod(this, [this, photo, next, edit, failure] {
                // The record may have changed while the photo was read.
                m_sidecars.load(photo, [this, photo, next, edit, failure](const Record &newest) {
                    if (failure.isEmpty())
                        change(photo, {edit.source, newest.history.value_or(edit.history)});
                    else
                        skip(photo, failure);
                    next();
                });
            });
        });
}

void BatchEditor::change(const Photo &photo, const PhotoEdit &edit)
{
    History history = edit.history;
    for (const JobPointer &job : take(photo)) {
        const History before = history;
        const Edit wanted = job->recipe.result(before, edit.source);
        history.push(stepsBetween(before.edit(), wanted), job->recipe.name);
        if (history != before) {
            m_sidecars.changeHistory(photo, before, history);
            job->done.push_back({photo, before, history});
        }
        count(*job);
    }
    m_sidecars.saveNow();
    m_sidecars.stopExpecting(photo);
}

void BatchEditor::skip(const Photo &photo, const QString &failure)
{
    for (const JobPointer &job : take(photo)) {
        if (!failure.isEmpty())
            job->failures += failure;
        count(*job);
    }
    m_sidecars.stopExpecting(photo);
}

std::vector<BatchEditor::JobPointer> BatchEditor::take(const Photo &photo)
{
    auto entry = m_waiting.extract(photo);
    return entry ? std::move(entry.mapped()) : std::vector<JobPointer>();
}

void BatchEditor::count(Job &job)
{
    if (--job.left == 0) {
        emit finished(job.photos, int(job.done.size()), job.failures);
    } else if (m_nextProgress.hasExpired()) {
        m_nextProgress.setRemainingTime(200ms);
        emit progressed(int(job.photos.size() - job.left), int(job.photos.size()));
    }
}

} // namespace calotype
