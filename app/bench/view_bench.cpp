#include "app/bench/view_bench.h"

#include "app/cli/console.h"
#include "app/cli/timings.h"
#include "pipeline/core/error.h"
#include "pipeline/core/system.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/pipes.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/sidecar.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace calotype::cli {
namespace {

constexpr QSize viewSize(1920, 1080);

// The exposure slider, moved to `stops`.
Settings exposureAt(double stops, const Edit &edit, const Source &source)
{
    return edit.changed({"exposure"}, "ev", stops, source);
}

// Stands in for a window with a view of 1920 x 1080: it asks the pipes for frames, and times them.
class Viewer {
public:
    // Seconds from the request.
    struct Latency {
        double first = 0; // To whichever frame came first: the preview's or the view's.
        double view = 0;  // At 100%, to the view's exact frame.
    };

    explicit Viewer(Engine &engine);

    // These wait for the frames.
    Latency open(const SourcePointer &source, const Edit &edit); // With the whole picture in view.
    Latency show(const Edit &edit);
    Latency moveTo(double scale, QPoint fromCentre = {});
    // The seconds from the last request until the view has the very pixels of an export.
    double untilExact();

    double fittingScale() const;

private:
    Region regionAt(double scale, QPoint fromCentre) const;
    void note(const Frame &frame, bool isPreview);
    Latency await(std::unique_lock<std::mutex> &lock, bool previewToo);
    void restart();

    std::mutex m_mutex; // Held while asking, so that no frame is noted before its request is.
    std::condition_variable m_changed;
    SourcePointer m_source;
    int m_revision = 0;
    Region m_region;
    QElapsedTimer m_clock;
    std::optional<double> m_preview;
    std::optional<double> m_view;
    std::optional<double> m_exact;
    std::optional<QString> m_failure;
    Pipes m_pipes; // Last, because its threads use the rest.
};

Viewer::Viewer(Engine &engine) : m_pipes(engine)
{
    const auto onPipesThread = [this](auto signal, auto slot) {
        QObject::connect(&m_pipes, signal, &m_pipes, slot, Qt::DirectConnection);
    };
    onPipesThread(&Pipes::previewReady, [this](const Frame &frame) { note(frame, true); });
    onPipesThread(&Pipes::viewReady, [this](const Frame &frame) { note(frame, false); });
    onPipesThread(&Pipes::failed, [this](const QString &message) {
        const std::scoped_lock lock(m_mutex);
        m_failure = message;
        m_changed.notify_all();
    });
}

Viewer::Latency Viewer::open(const SourcePointer &source, const Edit &edit)
{
    std::unique_lock lock(m_mutex);
    restart();
    m_source = source;
    m_revision = m_pipes.show(source, edit);
    m_region = regionAt(fittingScale(), {});
    m_pipes.setView(m_region);
    return await(lock, true);
}

Viewer::Latency Viewer::show(const Edit &edit)
{
    std::unique_lock lock(m_mutex);
    restart();
    m_revision = m_pipes.show(m_source, edit);
    return await(lock, true);
}

Viewer::Latency Viewer::moveTo(double scale, QPoint fromCentre)
{
    std::unique_lock lock(m_mutex);
    const Region region = regionAt(scale, fromCentre);
    if (region == m_region)
        return {};
    restart();
    m_region = region;
    m_pipes.setView(m_region);
    return await(lock, false);
}

double Viewer::untilExact()
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_exact || m_failure; });
    if (m_failure)
        throw Error(*m_failure);
    return m_exact.value_or(0);
}

double Viewer::fittingScale() const
{
    const QSizeF size = m_pipes.pictureSize();
    return std::min({1.0, viewSize.width() / size.width(), viewSize.height() / size.height()});
}

Region Viewer::regionAt(double scale, QPoint fromCentre) const
{
    const QRect bounds = Raster{m_pipes.pictureSize(), scale}.bounds();
    const QSize size = viewSize.boundedTo(bounds.size());
    const QSize room = bounds.size() - size;
    const QPoint corner(std::clamp(room.width() / 2 + fromCentre.x(), 0, room.width()),
                        std::clamp(room.height() / 2 + fromCentre.y(), 0, room.height()));
    return {{corner, size}, scale};
}

void Viewer::restart()
{
    m_preview = m_view = m_exact = std::nullopt;
    m_clock.start();
}

void Viewer::note(const Frame &frame, bool isPreview)
{
    const std::scoped_lock lock(m_mutex);
    if (frame.revision != m_revision || (!isPreview && frame.region != m_region))
        return;
    const double seconds = double(m_clock.nsecsElapsed()) * 1e-9;
    std::optional<double> &arrival = isPreview ? m_preview : m_view;
    arrival = arrival.value_or(seconds);
    if (!isPreview && frame.exact)
        m_exact = m_exact.value_or(seconds);
    m_changed.notify_all();
}

Viewer::Latency Viewer::await(std::unique_lock<std::mutex> &lock, bool previewToo)
{
    const std::optional<double> &finished = m_region.scale == 1 ? m_exact : m_view;
    m_changed.wait(lock, [&] { return m_failure || (finished && (m_preview || !previewToo)); });
    if (m_failure)
        throw Error(*m_failure);
    return {std::min(m_view.value_or(0), m_preview.value_or(HUGE_VAL)), finished.value_or(0)};
}

using Latency = Viewer::Latency;

// The medians, and the view's worst. Move 0 builds kernels and fills pools, and is not counted.
QStringList rowFor(const QString &action, int moves, const std::function<Latency(int)> &move)
{
    move(0);
    std::vector<double> first;
    std::vector<double> view;
    for (int index = 1; index <= moves; ++index) {
        const Latency latency = move(index);
        first.push_back(latency.first);
        view.push_back(latency.view);
    }
    std::ranges::sort(first);
    std::ranges::sort(view);
    return {action, milliseconds(first[moves / 2]), milliseconds(view[moves / 2]), milliseconds(view.back())};
}

} // namespace

SourcePointer asNew(const Source &source)
{
    auto copy = std::make_shared<Source>(source);
    copy->id = Source().id;
    return copy;
}

QString viewLatencies(Engine &engine, const SourcePointer &source, const Edit &edit, int runs)
{
    Viewer viewer(engine);
    const int moves = 5 * runs;
    double stops = 0;
    const auto slide = [&](int) {
        Edit moved = edit;
        moved.set(exposureAt(stops += 1.0 / (3 * moves), edit, *source));
        return viewer.show(moved);
    };
    // Always onto ground that nothing has rendered: after `count` steps, it starts again with the photo newly opened.
    const auto panAt = [&](double scale, QPoint step, int count) {
        return [=, &viewer](int index) {
            const auto place = [&](int steps) { return step * (steps - count / 2.0); };
            if (index % count == 0) {
                viewer.open(asNew(*source), edit);
                viewer.moveTo(scale, place(0));
            }
            return viewer.moveTo(scale, place(index % count + 1));
        };
    };

    QList<QStringList> rows{{{}, Text::tr("First frame"), Text::tr("Finished frame"), Text::tr("Worst")}};
    rows += rowFor(Text::tr("Opening"), runs, [&](int) { return viewer.open(asNew(*source), edit); });
    rows += rowFor(Text::tr("Slider, whole picture"), moves, slide);
    viewer.untilExact(); // For its kernels.
    slide(0);
    const double exact = viewer.untilExact();

    const double fitting = viewer.fittingScale();
    rows += rowFor(Text::tr("Zoom, up to 100%"), moves,
                   [&](int index) { return viewer.moveTo(std::pow(fitting, 1 - (index + 1.0) / (moves + 1))); });
    rows += rowFor(Text::tr("Slider at 100%"), moves, slide);
    rows += rowFor(Text::tr("Pan at 100%"), moves, panAt(1, {100, 60}, 8));
    rows += rowFor(Text::tr("Pan by half the view"), runs, panAt(1, {viewSize.width() / 2, 0}, 2));
    rows += rowFor(Text::tr("Pan, zoomed in twice"), moves, panAt(std::min(1.0, 2 * fitting), {100, 60}, 8));
    return table(rows, "lrrr", 2) + '\n' +
           Text::tr("Left alone, the whole picture equals an export after %1.").arg(milliseconds(exact));
}

QString historyCost(Exporter &exporter, const Source &source, const Edit &edit, int steps, int runs)
{
    History whole(edit);
    for (int step = 1; step <= steps; ++step)
        whole.push(exposureAt(double(step) / steps, edit, source));
    History lastState = whole;
    lastState.compress();

    struct Cost {
        const History &history;
        double reading = HUGE_VAL;
        double rendering = HUGE_VAL;
    };
    std::array costs{Cost{lastState}, Cost{whole}};
    const QTemporaryDir folder;
    const QString sidecar = folder.filePath("history.xmp");
    // They take turns, so that other programs slow them alike. An extra run builds kernels and fills the pool.
    for (int run = 0; run <= runs; ++run)
        for (Cost &cost : costs) {
            writeSidecar(sidecar, cost.history);
            History read;
            cost.reading = std::min(cost.reading, timed([&] { read = readEditFile(sidecar); }));
            cost.rendering = std::min(cost.rendering, timed([&] { exporter.render(asNew(source), read.edit(), {}); }));
        }

    QList<QStringList> rows{{Text::tr("Steps"), Text::tr("Reading the sidecar"), Text::tr("Rendering")}};
    for (const auto &[history, reading, rendering] : costs)
        rows.append({QString::number(history.steps().size()), milliseconds(reading), milliseconds(rendering)});
    return table(rows, "rrr", 2);
}

QString memoryOverPhotos(Engine &engine, const QString &path, const Edit &edit, int photos)
{
    Viewer viewer(engine);
    QList<QStringList> rows{{Text::tr("Photos"), Text::tr("Peak memory")}};
    for (int count = 1; count <= photos; ++count) {
        viewer.open(decode(path), edit);
        if (count == photos || count % std::max(1, photos / 10) == 0)
            rows.append({QString::number(count), Text::tr("%1 MB").arg(peakProcessMemory() >> 20)});
    }
    return table(rows, "rr", 2);
}

} // namespace calotype::cli
