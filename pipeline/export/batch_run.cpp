#include "pipeline/export/batch_run.h"

#include "pipeline/core/error.h"
#include "pipeline/export/destinations.h"
#include "pipeline/io/decoder.h"

#include <QFileInfo>
#include <QThread>

#include <sys/resource.h>
#include <unistd.h>

#include <thread>

namespace calotype {
namespace {

using Outcome = ExportResult::Outcome;

constexpr double decodingShare = 0.2;

qint64 partOfMemory(int divisor, qint64 most)
{
    return std::min(most, qint64(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE) / divisor);
}

// The source, the export's pixels, and as much as either again for a codec to work in.
qint64 memoryFor(const Source &source, const ExportOptions &options)
{
    const qint64 pixels = qint64(source.size().width()) * source.size().height();
    const qint64 exported =
        options.longEdge > 0 ? std::min(pixels, qint64(options.longEdge) * options.longEdge) : pixels;
    const auto in = pixels * qint64(source.pixels.pixelBytes() + source.passes.pixelBytes());
    const qint64 out = exported * 3 * bytesOf(options.sample);
    // The encoders of these two hold several copies of the picture as floats.
    const qint64 codec = options.format == "jxl" || options.format == "avif" ? exported * 100 : std::max(in, out);
    return in + out + codec;
}

} // namespace

Pace Pace::full()
{
    // One more than there are cores, as one of them is mostly waiting for the device or the disk.
    return {.threads = QThread::idealThreadCount() + 1, .memory = partOfMemory(4, qint64(4) << 30)};
}

Pace Pace::background()
{
    return {.threads = std::max(2, QThread::idealThreadCount() / 2),
            .memory = partOfMemory(8, qint64(2) << 30),
            .isLowPriority = true};
}

BatchRun::BatchRun(Engine &engine, Batch batch, Pace pace)
    : m_engine(engine), m_batch(std::move(batch)), m_pace(std::move(pace)), m_gate(m_pace.memory),
      m_end(std::async(std::launch::async, &BatchRun::run, this))
{
}

BatchRun::~BatchRun()
{
    cancel();
    m_end.wait();
}

bool BatchRun::waitFor(std::chrono::milliseconds time) const
{
    return m_end.wait_for(time) == std::future_status::ready;
}

Progress BatchRun::progress() const
{
    const std::scoped_lock lock(m_mutex);
    Progress progress{.total = int(m_batch.photos.size()), .finished = m_finished};
    for (const auto &[photo, fraction] : m_underWay)
        progress.underWay += fraction;
    // Photos that were skipped or failed took no time worth counting.
    if (m_written > 0)
        progress.secondsEach = secondsSince(m_start) / (m_written + progress.underWay);
    return progress;
}

std::vector<ExportResult> BatchRun::takeResults()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_results, {});
}

void BatchRun::throwIfBroken() const
{
    try {
        m_end.get();
    } catch (const Error &error) {
        if (error.kind() != Error::Kind::Cancelled)
            throw;
    }
    if (m_breakdown)
        std::rethrow_exception(m_breakdown);
}

void BatchRun::run()
{
    // On Linux this is for one thread, and for those that it starts. QThread's priorities do nothing there.
    constexpr int niceness = 15;
    if (m_pace.isLowPriority)
        ::setpriority(PRIO_PROCESS, ::gettid(), niceness);

    const Destinations destinations(m_batch, m_stop.get_token());
    std::vector<std::jthread> others;
    while (std::ssize(others) + 1 < std::min<qsizetype>(m_pace.threads, std::ssize(m_batch.photos)))
        others.emplace_back([&] { work(destinations); });
    work(destinations);
}

void BatchRun::work(const Destinations &destinations)
{
    for (std::size_t photo = m_next++; photo < m_batch.photos.size() && !m_stop.stop_requested(); photo = m_next++) {
        ExportResult result{.photo = photo, .path = destinations.pathOf(photo)};
        try {
            result.outcome = exportPhoto(destinations, result);
        } catch (const std::exception &error) {
            if (!m_stop.stop_requested()) {
                result.outcome = Outcome::Failed;
                result.error = QString::fromUtf8(error.what());
            }
        }
        finish(std::move(result));
    }
}

Outcome BatchRun::exportPhoto(const Destinations &destinations, ExportResult &result)
{
    const BatchPhoto &entry = m_batch.photos[result.photo];
    if (!destinations.admit(result.photo))
        return Outcome::Skipped;

    MemoryGate::Pass pass(m_gate, QFileInfo(entry.photo.path).size(), m_stop.get_token());
    advance(result.photo, 0);
    const auto start = std::chrono::steady_clock::now();
    SourcePointer source = decode(entry.photo.path);
    if (m_pace.isTimed)
        result.timings.push_back({"decode", secondsSince(start)});
    pass.correct(memoryFor(*source, m_batch.options));
    const Edit edit = entry.edit(source);
    advance(result.photo, decodingShare);

    ExportOptions options = m_batch.options;
    options.annotations = entry.annotations;
    const ProgressSink sink{
        .stop = m_stop.get_token(),
        .progress = [&](double done) { advance(result.photo, decodingShare + (1 - decodingShare) * done); },
        .timings = m_pace.isTimed ? &result.timings : nullptr};
    Exporter &shared = exporter();
    const std::optional<QString> written = destinations.write(result.photo, [&](const QString &path) {
        // With its folder, as a batch may have two photos of one name.
        withErrorContext(QFileInfo(entry.photo.path).path() + '/' + entry.photo.name(),
                         [&] { shared.save(std::move(source), edit, path, options, sink); });
    });
    if (!written)
        return Outcome::Skipped;
    result.path = *written;
    markAsExport(result.path);
    return Outcome::Written;
}

Exporter &BatchRun::exporter()
{
    const std::scoped_lock lock(m_opening);
    try {
        return m_exporter ? *m_exporter : m_exporter.emplace(m_engine);
    } catch (const std::exception &) {
        m_breakdown = std::current_exception();
        cancel();
        throw;
    }
}

void BatchRun::advance(std::size_t photo, double fraction)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_underWay[photo] = fraction;
    }
    while (fraction < 1 && m_pace.givesWay && m_pace.givesWay() && !m_stop.stop_requested())
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

void BatchRun::finish(ExportResult result)
{
    const std::scoped_lock lock(m_mutex);
    m_underWay.erase(result.photo);
    ++m_finished;
    m_written += result.outcome == Outcome::Written ? 1 : 0;
    m_results.push_back(std::move(result));
}

} // namespace calotype
