#include "pipeline/export/batch_run.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/system.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/plan.h"
#include "pipeline/export/destinations.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/shared_marks.h"

#include <QFileInfo>
#include <QThread>

#include <thread>

namespace calotype {
namespace {

using Outcome = ExportResult::Outcome;

// Of a photo's progress. The rest is encoding.
constexpr double decodingShare = 0.2;
constexpr double renderingShare = 0.7;

qint64 partOfMemory(int divisor, qint64 most)
{
    return std::min(most, physicalMemory() / divisor);
}

qint64 pixelsIn(QSize size)
{
    return qint64(size.width()) * size.height();
}

// The source, the export's pixels, and as much as either again for a codec to work in. `picture` is the size after the
// edit. Throws if that is more than the computer has, for an export that is larger than its photo.
qint64 memoryFor(const Source &source, QSize picture, const ExportOptions &options, const Finishing &finishing)
{
    const qint64 pixels = pixelsIn(source.size());
    const qint64 exported = pixelsIn(finishing.sizing.layoutFor(picture).size);
    const auto in = pixels * qint64(source.pixels.pixelBytes() + source.passes.pixelBytes());
    // HDR needs floats, and a gain map or PQ's integers beside them.
    const qint64 out = exported * 3 * (options.headroom > 0 ? 6 : bytesOf(options.sample));
    // The encoders of these two hold several copies of the picture as floats.
    const qint64 codec = options.format == "jxl" || options.format == "avif" ? exported * 100 : std::max(in, out);
    // It is scaled to four floats a pixel.
    const auto mark =
        finishing.watermark.picture.isNull() ? 0 : qint64(16 * finishing.watermark.size * double(exported));
    // Hidden pixels are filled in on a copy.
    const qint64 bytes =
        (source.hasAlpha ? 3 : 1) * in + (finishing.addsPixels() ? 2 : 1) * out + std::max(codec, mark);
    if (exported > pixels && bytes > physicalMemory())
        throw Error(Text::tr("the export would need about %1 GB of memory, which is more than this computer has")
                        .arg(double(bytes) / 1e9, 0, 'f', 1));
    return bytes;
}

} // namespace

BatchLimits BatchLimits::full()
{
    // One more than there are cores, as one of them is mostly waiting for the device or the disk.
    return {.threads = QThread::idealThreadCount() + 1, .memory = partOfMemory(4, qint64(4) << 30)};
}

BatchLimits BatchLimits::background()
{
    return {.threads = std::max(2, QThread::idealThreadCount() / 2),
            .memory = partOfMemory(8, qint64(2) << 30),
            .isLowPriority = true};
}

MemoryGate::Pass::Pass(MemoryGate &gate, qint64 fileBytes, const std::stop_token &stop) : m_gate(gate)
{
    std::unique_lock lock(gate.m_mutex);
    gate.m_changed.wait(lock, stop,
                        [&] { return gate.m_held == 0 || gate.m_held + gate.guess(fileBytes) <= gate.m_budget; });
    if (stop.stop_requested())
        throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
    m_bytes = gate.guess(fileBytes);
    gate.m_held += m_bytes;
}

MemoryGate::Pass::~Pass()
{
    const std::scoped_lock lock(m_gate.m_mutex);
    m_gate.m_held -= m_bytes;
    m_gate.m_changed.notify_all();
}

void MemoryGate::Pass::correct(qint64 bytes)
{
    const std::scoped_lock lock(m_gate.m_mutex);
    m_gate.m_held += bytes - std::exchange(m_bytes, bytes);
    m_gate.m_lastNeed = bytes;
    m_gate.m_changed.notify_all();
}

qint64 MemoryGate::guess(qint64 fileBytes) const
{
    // With its export, a JPEG takes about 20 times its file's size and a raw at least 3 times. The frames of a shoot
    // are mostly alike, so the last one is the better guide.
    return m_lastNeed > 0 ? std::max(m_lastNeed, 3 * fileBytes) : 20 * fileBytes;
}

BatchRun::BatchRun(Engine &engine, Batch batch, BatchLimits limits)
    : m_engine(engine), m_batch(std::move(batch)), m_limits(std::move(limits)), m_gate(m_limits.memory),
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
    constexpr int niceness = 15;
    if (m_limits.isLowPriority)
        setThreadNiceness(niceness);

    const Destinations destinations(m_batch, m_stop.get_token());
    std::vector<std::jthread> others;
    while (std::ssize(others) + 1 < std::min<qsizetype>(m_limits.threads, std::ssize(m_batch.photos)))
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
    result.notices = source->notices;
    if (m_limits.isTimed)
        result.timings.push_back({"decode", secondsSince(start)});
    const Edit edit = entry.edit(source);
    // With its folder, as a batch may have two photos of one name.
    const QString name = QFileInfo(entry.photo.path).path() + '/' + entry.photo.name();
    pass.correct(withErrorContext(
        name, [&] { return memoryFor(*source, Plan(source, edit).size(), m_batch.options, m_batch.finishing); }));
    advance(result.photo, decodingShare);

    ExportOptions options = m_batch.options;
    options.annotations = entry.annotations;
    if (entry.annotations)
        options.sidecars = sidecarsOf(entry.photo);
    const ProgressSink progress{
        .stop = m_stop.get_token(),
        .report = [&](double done) { advance(result.photo, decodingShare + renderingShare * done); },
        .timings = m_limits.isTimed ? &result.timings : nullptr};
    Exporter &shared = exporter();
    FinishedExport finished = withErrorContext(
        name, [&] { return FinishedExport::render(shared, source, edit, options, m_batch.finishing, progress); });
    const QString original = std::exchange(source, {})->path;

    const auto writing = delayForcedExit();
    QByteArray limited;
    if (const qint64 mostBytes = m_batch.finishing.mostBytes; mostBytes > 0)
        limited = withErrorContext(name, [&] { return finished.encodedWithin(mostBytes, original, progress); });
    result.notices += finished.notices;
    const std::optional<QString> written = destinations.write(result.photo, [&](const QString &path) {
        if (limited.isEmpty())
            withErrorContext(name,
                             [&] { Exporter::write(finished.pixels, original, path, finished.options, progress); });
        else
            saveBytes(path, limited);
    });
    if (!written)
        return Outcome::Skipped;
    result.path = *written;
    (m_batch.target.makesOriginals ? markAsOriginal : markAsExport)(result.path);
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
    while (m_limits.isPaused && m_limits.isPaused() && !m_stop.stop_requested())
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
