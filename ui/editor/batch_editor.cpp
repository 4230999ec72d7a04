#include "ui/editor/batch_editor.h"

#include "pipeline/core/error.h"
#include "pipeline/library/document.h"
#include "pipeline/library/selection.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/sidecar/merge.h"
#include "ui/context/notice_bar.h"
#include "ui/context/undoer.h"
#include "ui/widgets/question.h"

#include <QEvent>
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

BatchEditor::BatchEditor(const AppContext &app, QObject *parent) : QObject(parent), m_app(app)
{
    // Each reader holds a whole photo, and editing must stay smooth meanwhile.
    m_readers.setMaxThreadCount(std::clamp(QThread::idealThreadCount() / 2, 1, 4));
    m_readers.setThreadPriority(QThread::LowPriority);
    app.window.installEventFilter(this);
    // A photo that the user goes to has its turn at once, or the recipe would later undo what they do to it.
    connect(&app.document, &Document::photoChanged, this, [this] {
        const Document &document = m_app.document;
        if (m_waiting.contains(document.photo()))
            serve(document.photo(), {*document.source(), document.history()});
    });
}

BatchEditor::~BatchEditor()
{
    m_readers.clear();
}

void BatchEditor::apply(const Recipe &recipe)
{
    m_app.finishTyping();
    m_app.notices.post(NoticeBar::Topic::Looks, {});
    const auto job = std::make_shared<Job>(Job{recipe, m_app.selection.photos()});
    start(job);
    if (job->left > 0 || !job->done.empty())
        m_app.undoer.record({[this, job] { takeBack(job); }, [this, job] { start(job); }, job->photos});
}

void BatchEditor::start(const JobPointer &job)
{
    Document &document = m_app.document;
    job->left = job->photos.size();
    job->failures.clear();
    m_nextNews.setRemainingTime(300ms);
    for (const Photo &photo : job->photos) {
        if (photo != document.photo()) {
            m_waiting[photo].push_back(job);
            m_order.push_back(photo);
            m_app.sidecars.expectChange(photo);
            continue;
        }
        const History before = document.history();
        document.restore(job->recipe.result(before, *document.source()), job->recipe.name);
        if (document.history() != before)
            job->done.push_back({photo, before, document.history()});
        count(*job);
    }
    advance();
}

void BatchEditor::takeBack(const JobPointer &job)
{
    for (auto &[photo, jobs] : m_waiting)
        if (std::erase(jobs, job) > 0 && jobs.empty())
            m_app.sidecars.stopExpecting(photo);
    std::erase_if(m_waiting, [](const auto &entry) { return entry.second.empty(); });
    for (const Done &done : std::exchange(job->done, {}))
        takeBack(done);
    if (job->photos != std::vector{m_app.document.photo()})
        m_app.announce(tr("Undone: %1").arg(titleOfGroup(job->recipe.name)));
}

void BatchEditor::takeBack(const Done &done)
{
    Document &document = m_app.document;
    if (done.photo == document.photo() && haveSameStepsInForce(document.history(), done.after)) {
        document.moveTo(done.before.cursor());
    } else if (QFile::exists(done.photo.path)) {
        m_app.sidecars.change(done.photo, [done](Record &record) {
            if (record.history)
                record.history = haveSameStepsInForce(*record.history, done.after)
                                     ? done.before
                                     : merged(done.after, done.before, *record.history);
        });
    }
}

void BatchEditor::advance()
{
    // One more than there are readers, so that none of them waits for a sidecar.
    while (!m_order.empty() && m_inHand <= m_readers.maxThreadCount()) {
        const Photo photo = m_order.front();
        m_order.pop_front();
        if (!m_waiting.contains(photo))
            continue;
        ++m_inHand;
        m_app.sidecars.load(photo, [this, photo](const Record &record) { prepare(photo, record); });
    }
}

void BatchEditor::prepare(const Photo &photo, const Record &record)
{
    const auto goOn = [this] {
        --m_inHand;
        advance();
    };
    const auto jobs = m_waiting.find(photo);
    const auto needsIt = [&](const JobPointer &job) { return record.history || job->recipe.changesUnedited; };
    if (jobs == m_waiting.end() || std::ranges::none_of(jobs->second, needsIt)) {
        pass(photo, {});
        goOn();
        return;
    }
    m_readers.start([this, photo, goOn, history = record.history, waiting = jobs->second] {
        PhotoEdit edit;
        const QString failure = failureOf([&] {
            edit = PhotoEdit::of(photo.path, history);
            // A rehearsal, so that what is slow to look up, such as a lens, is at hand on the window's thread.
            for (const JobPointer &job : waiting)
                job->recipe.result(edit.history, edit.source);
        });
        QMetaObject::invokeMethod(this, [this, photo, goOn, edit, failure] {
            // The record may have changed while the photo was read.
            m_app.sidecars.load(photo, [this, photo, goOn, edit, failure](const Record &newest) {
                if (failure.isEmpty())
                    serve(photo, {edit.source, newest.history.value_or(edit.history)});
                else
                    pass(photo, failure);
                goOn();
            });
        });
    });
}

void BatchEditor::serve(const Photo &photo, const PhotoEdit &edit)
{
    History history = edit.history;
    for (const JobPointer &job : take(photo)) {
        const History before = history;
        const Edit wanted = job->recipe.result(before, edit.source);
        history.push(stepsBetween(before.edit(), wanted), job->recipe.name);
        if (history != before) {
            m_app.sidecars.changeHistory(photo, before, history);
            job->done.push_back({photo, before, history});
        }
        count(*job);
    }
    m_app.sidecars.saveNow();
    m_app.sidecars.stopExpecting(photo);
}

void BatchEditor::pass(const Photo &photo, const QString &failure)
{
    for (const JobPointer &job : take(photo)) {
        if (!failure.isEmpty())
            job->failures += failure;
        count(*job);
    }
    m_app.sidecars.stopExpecting(photo);
}

std::vector<BatchEditor::JobPointer> BatchEditor::take(const Photo &photo)
{
    auto entry = m_waiting.extract(photo);
    return entry ? std::move(entry.mapped()) : std::vector<JobPointer>();
}

void BatchEditor::count(Job &job)
{
    if (--job.left == 0) {
        report(job);
    } else if (m_nextNews.hasExpired()) {
        m_nextNews.setRemainingTime(200ms);
        m_app.announce(tr("Changing photos: %L1 of %L2").arg(job.photos.size() - job.left).arg(job.photos.size()));
    }
}

void BatchEditor::report(const Job &job) const
{
    if (!job.failures.isEmpty())
        m_app.notices.post(
            NoticeBar::Topic::Looks,
            tr("%n photo(s) could not be changed. %1", nullptr, int(job.failures.size())).arg(job.failures.front()));
    if (job.done.empty() && job.failures.isEmpty())
        m_app.announce(tr("Nothing had to be changed"));
    else if (job.photos != std::vector{m_app.document.photo()})
        m_app.announce(tr("%n photo(s) changed", nullptr, int(job.done.size())));
}

bool BatchEditor::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::Close || m_waiting.empty() ||
        confirmLoss(&m_app.window, tr("Settings have yet to be put on %n photo(s).", nullptr, int(m_waiting.size())),
                    tr("Quit anyway")))
        return false;
    event->ignore();
    return true;
}

} // namespace calotype
