#include "ui/export/export_queue.h"

#include "pipeline/core/error.h"
#include "pipeline/library/file_operations.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/sidecar/camera_presets.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QFontMetrics>
#include <QMouseEvent>

namespace calotype {
namespace {

using namespace std::chrono_literals;
using Outcome = ExportResult::Outcome;

// `file` is what was at the photo's path when it was queued. Its edit must not be put on another.
void fill(BatchPhoto &entry, const FileIdentity &file, const Record &record, const QString &error)
{
    entry.annotations = record.annotations;
    entry.edit = [edit = record.history ? std::optional(record.history->edit()) : std::nullopt, error,
                  file](const SourcePointer &source) {
        if (!error.isEmpty())
            throw Error(error);
        if (FileIdentity::of(source->path) != file)
            throw Error(source->path + ": " + FileOperations::tr("another program has just renamed or changed it"));
        return edit ? *edit : camera_presets::startFor(*source).edit();
    };
}

QString wordFor(const std::optional<ExportResult> &result)
{
    if (!result)
        return ExportQueue::tr("Waiting");
    return QStringList{ExportQueue::tr("Exported"), ExportQueue::tr("Skipped"), ExportQueue::tr("Failed"),
                       ExportQueue::tr("Cancelled")}
        .at(qsizetype(result->outcome));
}

} // namespace

void capturePhotos(SidecarStore &sidecars, const std::vector<Photo> &photos,
                   const std::function<void(const std::vector<BatchPhoto> &)> &receiver)
{
    struct Gathering {
        std::vector<BatchPhoto> photos;
        std::size_t awaited;
        std::function<void(const std::vector<BatchPhoto> &)> receiver;
    };
    const auto all = std::make_shared<Gathering>(Gathering{{}, photos.size(), receiver});
    for (const Photo &photo : photos) {
        all->photos.push_back({photo});
        sidecars.capture(photo, [all, index = all->photos.size() - 1,
                                 file = FileIdentity::of(photo.path)](const Record &record, const QString &error) {
            fill(all->photos[index], file, record, error);
            if (--all->awaited == 0)
                all->receiver(all->photos);
        });
    }
}

ExportQueue::ExportQueue(Engine &engine, SidecarStore &sidecars) : m_engine(engine), m_sidecars(sidecars)
{
    m_timer.setInterval(100ms);
    connect(&m_timer, &QTimer::timeout, this, &ExportQueue::advance);
}

void ExportQueue::add(const std::vector<Photo> &photos, const Batch &batch, const Sequel &sequel)
{
    if (photos.empty())
        return;
    if (!isBusy()) {
        m_firstFresh = rowCount();
        m_secondsEach.reset();
        m_timer.start();
        qApp->installEventFilter(this);
    }
    const int count = int(photos.size());
    const std::shared_ptr<Job> job = m_jobs.emplace_back(
        std::make_shared<Job>(Job{.batch = batch, .firstRow = rowCount(), .count = count, .sequel = sequel}));
    capturePhotos(m_sidecars, photos, [job](const std::vector<BatchPhoto> &captured) { job->batch.photos = captured; });
    beginInsertRows({}, job->firstRow, job->firstRow + count - 1);
    for (const Photo &photo : photos)
        m_rows.push_back({photo});
    endInsertRows();
    emit progressed();
}

void ExportQueue::cancel()
{
    for (const std::shared_ptr<Job> &job : m_jobs)
        job->isCancelled = true;
    if (m_run)
        m_run->cancel();
}

void ExportQueue::clear()
{
    if (isBusy())
        return;
    beginResetModel();
    m_rows.clear();
    m_firstFresh = 0;
    endResetModel();
    emit progressed();
}

Progress ExportQueue::progress() const
{
    Progress progress = m_run ? m_run->progress() : Progress();
    if (!progress.secondsEach)
        progress.secondsEach = m_secondsEach;
    progress.total = rowCount() - m_firstFresh;
    progress.finished += (isBusy() ? m_jobs.front()->firstRow : rowCount()) - m_firstFresh;
    return progress;
}

Tally ExportQueue::tally() const
{
    Tally tally;
    for (const Row &row : std::span(m_rows).subspan(m_firstFresh))
        if (row.result)
            tally.add(row.result->outcome);
    return tally;
}

QModelIndex ExportQueue::first(Outcome outcome) const
{
    for (int row = m_firstFresh; row < rowCount(); ++row)
        if (m_rows[row].result && m_rows[row].result->outcome == outcome)
            return index(row, DetailColumn);
    return {};
}

QStringList ExportQueue::notices() const
{
    QStringList lines;
    for (const auto &[photo, result] : std::span(m_rows).subspan(m_firstFresh))
        if (result && result->outcome == Outcome::Written && !result->notices.isEmpty())
            lines += photo.name() + ": " + result->notices.join(' ');
    return lines;
}

QVariant ExportQueue::data(const QModelIndex &index, int role) const
{
    const auto &[photo, result] = m_rows.at(index.row());
    const Outcome outcome = result ? result->outcome : Outcome::Cancelled;
    QString path = outcome == Outcome::Written || outcome == Outcome::Skipped ? result->path : QString();
    QString detail = outcome == Outcome::Failed ? result->error : QDir::toNativeSeparators(path);
    if (outcome == Outcome::Written && !result->notices.isEmpty())
        detail += ": " + result->notices.join(' ');
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{photo.name(), wordFor(result), detail}.at(index.column());
    case Qt::ToolTipRole:
        return plainTip(index.column() == PhotoColumn ? QDir::toNativeSeparators(photo.path) : detail);
    case Qt::ForegroundRole:
        return outcome == Outcome::Failed ? theme::accent : outcome == Outcome::Written ? theme::text : theme::muted;
    case Qt::SizeHintRole:
        return QSize(0, QFontMetrics(QApplication::font()).height() + 8);
    case pathRole:
        return path;
    default:
        return {};
    }
}

QVariant ExportQueue::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Photo"), tr("Result"), tr("File")}.value(section);
}

// The render service pauses an export only while a frame is being rendered, and not for long. This keeps the device
// free between the frames of a drag too.
bool ExportQueue::eventFilter(QObject *, QEvent *event)
{
    const bool isDrag = event->type() == QEvent::MouseMove && static_cast<QMouseEvent *>(event)->buttons();
    if (isDrag || event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::Wheel ||
        event->type() == QEvent::ShortcutOverride)
        m_lastTouched = std::chrono::steady_clock::now();
    return false;
}

void ExportQueue::advance()
{
    if (m_run) {
        const bool hasEnded = m_run->waitFor(0ms);
        for (const ExportResult &result : m_run->takeResults())
            settle(m_jobs.front()->firstRow + int(result.photo), result);
        if (hasEnded)
            endJob();
    }
    while (!m_run && isBusy() && m_jobs.front()->isCancelled)
        endJob();
    if (!m_run && isBusy() && !m_jobs.front()->batch.photos.empty()) {
        BatchLimits limits = BatchLimits::background();
        limits.isPaused = [this] { return std::chrono::steady_clock::now() - m_lastTouched.load() < 300ms; };
        m_run = std::make_unique<BatchRun>(m_engine, std::move(m_jobs.front()->batch), limits);
    }
    emit progressed();
    if (isBusy())
        return;
    m_timer.stop();
    qApp->removeEventFilter(this);
    emit finished();
}

void ExportQueue::settle(int row, ExportResult result)
{
    m_rows[row].result = std::move(result);
    emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
}

void ExportQueue::endJob()
{
    const Job &job = *m_jobs.front();
    const QString breakdown = m_run ? failureOf([this] { m_run->throwIfBroken(); }) : QString();
    for (int row = job.firstRow; row < job.firstRow + job.count; ++row)
        if (!m_rows[row].result || m_rows[row].result->outcome == Outcome::Cancelled)
            settle(row, {.outcome = breakdown.isEmpty() ? Outcome::Cancelled : Outcome::Failed, .error = breakdown});
    if (job.sequel && !job.isCancelled) {
        QStringList written;
        for (const Row &row : std::span(m_rows).subspan(job.firstRow, job.count))
            if (row.result->outcome == Outcome::Written)
                written += row.result->path;
        job.sequel(written);
    }
    m_secondsEach = progress().secondsEach;
    m_run.reset();
    m_jobs.pop_front();
}

} // namespace calotype
