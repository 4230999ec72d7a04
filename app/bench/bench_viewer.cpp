#include "app/bench/bench_viewer.h"

#include "pipeline/core/error.h"

namespace calotype::cli {
namespace {

constexpr QSize viewSize(1920, 1080);

} // namespace

SourcePointer asNew(const Source &source)
{
    auto copy = std::make_shared<Source>(source);
    copy->id = Source().id;
    return copy;
}

Settings exposureAt(double stops, const Edit &edit, const Source &source)
{
    return edit.changed({"exposure"}, "ev", stops, source);
}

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

Viewer::Latency Viewer::look(double scale, QPoint fromCentre)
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
        m_exact = seconds;
    m_changed.notify_all();
}

Viewer::Latency Viewer::await(std::unique_lock<std::mutex> &lock, bool previewToo)
{
    m_changed.wait(lock, [&] { return m_failure || (m_view && (m_preview || !previewToo)); });
    if (m_failure)
        throw Error(*m_failure);
    const double view = m_view.value_or(0);
    return {std::min(view, m_preview.value_or(view)), view};
}

} // namespace calotype::cli
