#include "ui/looks/restyler.h"

#include "pipeline/edit/merge.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/document/sidecar_store.h"
#include "ui/document/undoer.h"
#include "ui/failure.h"
#include "ui/widgets/question.h"
#include "ui/window/notice_bar.h"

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

Restyler::Restyler(const Studio &studio, QObject *parent) : QObject(parent), m_studio(studio)
{
    // Each reader holds a whole photo, and editing must stay smooth meanwhile.
    m_readers.setMaxThreadCount(std::clamp(QThread::idealThreadCount() / 2, 1, 4));
    m_readers.setThreadPriority(QThread::LowPriority);
    studio.window.installEventFilter(this);
    // A photo that the user goes to has its turn at once, or the recipe would later undo what they do to it.
    connect(&studio.document, &Document::photoChanged, this, [this] {
        const Document &document = m_studio.document;
        if (m_waiting.contains(document.photo()))
            serve(document.photo(), {document.source(), document.history()});
    });
}

Restyler::~Restyler()
{
    m_readers.clear();
}

void Restyler::apply(const Recipe &recipe)
{
    m_studio.finishTyping();
    m_studio.notices.post(NoticeBar::Topic::Looks, {});
    const auto job = std::make_shared<Job>(Job{recipe, m_studio.selection.photos()});
    start(job);
    if (job->left > 0 || !job->done.empty())
        m_studio.undoer.record({[this, job] { takeBack(job); }, [this, job] { start(job); }, job->photos});
}

void Restyler::start(const JobPointer &job)
{
    Document &document = m_studio.document;
    job->left = job->photos.size();
    job->failures.clear();
    m_nextNews.setRemainingTime(300ms);
    for (const Photo &photo : job->photos) {
        if (photo != document.photo()) {
            m_waiting[photo].push_back(job);
            m_order.push_back(photo);
            m_studio.sidecars.expectChange(photo);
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

void Restyler::takeBack(const JobPointer &job)
{
    for (auto &[photo, jobs] : m_waiting)
        if (std::erase(jobs, job) > 0 && jobs.empty())
            m_studio.sidecars.stopExpecting(photo);
    std::erase_if(m_waiting, [](const auto &entry) { return entry.second.empty(); });
    for (const Done &done : std::exchange(job->done, {}))
        takeBack(done);
    if (job->photos != std::vector{m_studio.document.photo()})
        m_studio.announce(tr("Undone: %1").arg(titleOfGroup(job->recipe.name)));
}

void Restyler::takeBack(const Done &done)
{
    Document &document = m_studio.document;
    if (done.photo == document.photo() && haveSameStepsInForce(document.history(), done.after)) {
        document.moveTo(done.before.cursor());
    } else if (QFile::exists(done.photo.path)) {
        m_studio.sidecars.change(done.photo, [done](Record &record) {
            if (record.history)
                record.history = haveSameStepsInForce(*record.history, done.after)
                                     ? done.before
                                     : merged(done.after, done.before, *record.history);
        });
    }
}

void Restyler::advance()
{
    // One more than there are readers, so that none of them waits for a sidecar.
    while (!m_order.empty() && m_inHand <= m_readers.maxThreadCount()) {
        const Photo photo = m_order.front();
        m_order.pop_front();
        if (!m_waiting.contains(photo))
            continue;
        ++m_inHand;
        m_studio.sidecars.load(photo, [this, photo](const Record &record) { prepare(photo, record); });
    }
}

void Restyler::prepare(const Photo &photo, const Record &record)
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
        Outline outline;
        const QString failure = failureOf([&] {
            outline = Outline::of(photo.path, history);
            // A rehearsal, so that what is slow to look up, such as a lens, is at hand on the window's thread.
            for (const JobPointer &job : waiting)
                job->recipe.result(outline.history, *outline.source);
        });
        QMetaObject::invokeMethod(this, [this, photo, goOn, outline, failure] {
            // The record may have changed while the photo was read.
            m_studio.sidecars.load(photo, [this, photo, goOn, outline, failure](const Record &newest) {
                if (failure.isEmpty())
                    serve(photo, {outline.source, newest.history.value_or(outline.history)});
                else
                    pass(photo, failure);
                goOn();
            });
        });
    });
}

void Restyler::serve(const Photo &photo, const Outline &outline)
{
    History history = outline.history;
    for (const JobPointer &job : take(photo)) {
        const History before = history;
        const Edit wanted = job->recipe.result(before, *outline.source);
        history.push(stepsBetween(before.edit(), wanted, *outline.source), job->recipe.name);
        if (history != before) {
            m_studio.sidecars.changeHistory(photo, before, history);
            job->done.push_back({photo, before, history});
        }
        count(*job);
    }
    m_studio.sidecars.saveNow();
    m_studio.sidecars.stopExpecting(photo);
}

void Restyler::pass(const Photo &photo, const QString &failure)
{
    for (const JobPointer &job : take(photo)) {
        if (!failure.isEmpty())
            job->failures += failure;
        count(*job);
    }
    m_studio.sidecars.stopExpecting(photo);
}

std::vector<Restyler::JobPointer> Restyler::take(const Photo &photo)
{
    auto entry = m_waiting.extract(photo);
    return entry ? std::move(entry.mapped()) : std::vector<JobPointer>();
}

void Restyler::count(Job &job)
{
    if (--job.left == 0) {
        report(job);
    } else if (m_nextNews.hasExpired()) {
        m_nextNews.setRemainingTime(200ms);
        m_studio.announce(tr("Changing photos: %L1 of %L2").arg(job.photos.size() - job.left).arg(job.photos.size()));
    }
}

void Restyler::report(const Job &job) const
{
    if (!job.failures.isEmpty())
        m_studio.notices.post(
            NoticeBar::Topic::Looks,
            tr("%n photo(s) could not be changed. %1", nullptr, int(job.failures.size())).arg(job.failures.front()));
    if (job.done.empty() && job.failures.isEmpty())
        m_studio.announce(tr("Nothing had to be changed"));
    else if (job.photos != std::vector{m_studio.document.photo()})
        m_studio.announce(tr("%n photo(s) changed", nullptr, int(job.done.size())));
}

bool Restyler::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::Close || m_waiting.empty() ||
        confirmLoss(&m_studio.window, tr("Settings have yet to be put on %n photo(s).", nullptr, int(m_waiting.size())),
                    tr("Quit anyway")))
        return false;
    event->ignore();
    return true;
}

} // namespace calotype
