#include "pipeline/engine/pipes.h"

#include "pipeline/engine/engine.h"
#include "pipeline/engine/pipe.h"

namespace calotype {
namespace {

using namespace std::chrono_literals;

struct Shown {
    std::shared_ptr<const Plan> plan;
    Viewing viewing;
    int revision = 0;

    Frame render(Renderer &renderer, const Renderer::Request &request) const
    {
        return renderFrame(renderer, *plan, revision, request, viewing);
    }
};

auto reporterTo(Pipes &pipes)
{
    return [&pipes](const QString &message) { emit pipes.failed(message); };
}

// Whether `duration` went by with no stop.
bool staysIdle(const std::stop_token &stop, std::chrono::milliseconds duration)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, duration, [] { return false; });
    return !stop.stop_requested();
}

} // namespace

struct Pipes::State {
    State(Engine &sharedEngine, Pipes &pipes)
        : engine(sharedEngine), owner(pipes), preview(engine, RenderPriority::Preview, reporterTo(owner)),
          full(engine, RenderPriority::View, reporterTo(owner))
    {
    }

    void requestPreview(const Statistics::Promise &promise);
    void requestView();

    // A drag sends requests faster than frames are made. If each stopped the one before, nothing would be seen until
    // the drag ended, so a job that has only just started may finish. The preview's allowance grows until its frames
    // do.
    static constexpr auto grace = 60ms;
    std::chrono::milliseconds previewGrace = grace; // Belongs to the preview's thread.

    Engine &engine;
    Pipes &owner;
    Shown shown;
    Region view;
    Pipe preview;
    Pipe full;
};

void Pipes::State::requestPreview(const Statistics::Promise &promise)
{
    // The promise ends with the job, however that ends, and whether or not it ever ran.
    preview.submit([this, request = shown, promise](const Pipe::Task &task) {
        const Raster raster = Raster::fitting(request.plan->size(), Raster::previewEdge);
        auto allowed = grace;
        task.withOwner([&] { allowed = std::exchange(previewGrace, std::min(2 * previewGrace, 16 * grace)); });
        const Frame frame =
            request.render(task.renderer, {.region = {raster.bounds(), raster.scale},
                                           .policy = {.caches = true},
                                           .cancellation = {task.stop, std::chrono::steady_clock::now() + allowed}});
        const Histogram histogram = histogramOf(frame);
        task.withOwner([&] {
            previewGrace = task.stop.stop_requested() ? allowed : grace;
            emit owner.previewReady(frame, histogram);
        });
    });
}

void Pipes::State::requestView()
{
    const double scale = std::min(view.scale, 1.0);
    const Region region{shown.plan ? view.rect & Raster{shown.plan->size(), scale}.bounds() : QRect(), scale};
    if (region.rect.isEmpty()) {
        full.stop();
        return;
    }
    full.submit([this, request = shown, region](const Pipe::Task &task) {
        const auto send = [&](const Renderer::Request &wanted) {
            const Frame frame = request.render(task.renderer, wanted);
            task.withOwner([&] { emit owner.viewReady(frame); });
        };
        send({.region = region,
              .policy = {.caches = true, .waits = true},
              .cancellation = {task.stop, std::chrono::steady_clock::now() + grace}});
        // The exact frame may take seconds and changes little, so it holds up nothing but exports.
        if (region.scale < 1 && staysIdle(task.stop, 350ms))
            send({.region = region,
                  .exact = true,
                  .policy = {.waits = true},
                  .cancellation = {task.stop},
                  .priority = RenderPriority::Thumbnail});
    });
}

Pipes::Pipes(Engine &engine, QObject *parent) : QObject(parent), m_state(std::make_unique<State>(engine, *this)) {}

Pipes::~Pipes()
{
    close();
}

int Pipes::show(const SourcePointer &source, const Edit &edit, const Viewing &viewing)
{
    return show(std::make_shared<const Plan>(source, edit), viewing);
}

int Pipes::show(std::shared_ptr<const Plan> plan, const Viewing &viewing)
{
    // Promised before the full pipe can ask, so that it waits instead of doing the preview's work again.
    const Statistics::Promise promise = m_state->engine.statistics().promise(plan->hash());
    m_state->shown = {std::move(plan), viewing, m_state->shown.revision + 1};
    m_state->requestView();
    m_state->requestPreview(promise);
    return m_state->shown.revision;
}

QSize Pipes::pictureSize() const
{
    return m_state->shown.plan ? m_state->shown.plan->size() : QSize();
}

void Pipes::setView(const Region &view)
{
    if (std::exchange(m_state->view, view) != view)
        m_state->requestView();
}

void Pipes::close()
{
    m_state->shown.plan.reset();
    m_state->full.release();
    m_state->preview.release();
}

} // namespace calotype
