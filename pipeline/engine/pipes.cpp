#include "pipeline/engine/pipes.h"

#include "pipeline/engine/engine.h"
#include "pipeline/engine/pipe.h"
#include "pipeline/engine/view_pixels.h"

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

// A drag sends requests faster than frames are made. If each stopped the one before, nothing would be seen until the
// drag ended, so a job that has only just started may finish.
constexpr auto grace = 60ms;

// One job of the full pipe: a quick frame, an exact one, and then the surroundings.
struct ViewJob {
    Shown shown;
    Region view;
    std::shared_ptr<ViewPixels> pixels;
    std::function<void(const Frame &)> send;

    void operator()(const Pipe::Task &task) const
    {
        // Where only the view has moved, a rough frame is better than the preview that would show meanwhile. After a
        // change of the edit it would only flicker.
        const bool hasOnlyMoved = pixels->moveTo(view, shown.revision);
        // A graphics card redoes all but the costly steps sooner than the host can join pieces.
        if (!task.renderer.device().sharesHostMemory)
            pixels->clear();
        const Evaluator::Policy quick{.caches = true,
                                      .waits = true,
                                      .keepsTiles = true,
                                      .hurries = hasOnlyMoved && !task.renderer.device().isGpu};
        fill(task, view.rect, false,
             {.policy = quick, .cancellation = {task.stop, std::chrono::steady_clock::now() + grace}});
        const bool isExact = sendView(task);
        if (view.scale == 1 && !isExact) {
            fill(task, view.rect, true,
                 {.policy = {.caches = true, .waits = true, .keepsTiles = true}, .cancellation = {task.stop}});
            sendView(task);
        }
        if ((view.scale < 1 && isExact) || !staysIdle(task.stop, 350ms))
            return;

        // The rest may take seconds and changes little, so it holds up nothing but exports.
        const Renderer::Request patient{.exact = true,
                                        .policy = {.waits = true, .keepsTiles = true},
                                        .cancellation = {task.stop},
                                        .priority = RenderPriority::Thumbnail};
        if (view.scale < 1) {
            fill(task, view.rect, true, patient);
            sendView(task);
        } else {
            fill(task, grown(view.rect, ViewPixels::surroundings) & bounds(), true, patient);
        }
    }

    QRect bounds() const { return Raster{shown.plan->size(), view.scale}.bounds(); }

    void fill(const Pipe::Task &task, const QRect &rect, bool exact, Renderer::Request request) const
    {
        for (const QRect &part : pixels->missing(rect, bounds(), exact)) {
            request.region = {part, view.scale};
            pixels->add(shown.render(task.renderer, request));
        }
    }

    // Returns whether it was exact.
    bool sendView(const Pipe::Task &task) const
    {
        const Frame frame = pixels->view([&] { return task.renderer.bitmap(view.rect.size(), 4, Sample::UInt8); });
        task.withOwner([&] { send(frame); });
        return frame.exact;
    }
};

} // namespace

struct Pipes::State {
    State(Engine &sharedEngine, Pipes &pipes)
        : engine(sharedEngine), owner(pipes), preview(engine, RenderPriority::Preview, reporterTo(owner)),
          full(engine, RenderPriority::View, reporterTo(owner))
    {
    }

    void requestPreview(const Statistics::Promise &promise);
    void requestView();

    // It grows until the preview's frames get through, and belongs to that pipe's thread.
    std::chrono::milliseconds previewGrace = grace;

    Engine &engine;
    Pipes &owner;
    Shown shown;
    Region view;
    std::shared_ptr<ViewPixels> viewPixels = std::make_shared<ViewPixels>(); // Only the full pipe's jobs look inside.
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
                                           .policy = {.caches = true, .keepsTiles = true},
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
    full.submit(ViewJob{shown, region, viewPixels, [this](const Frame &frame) { emit owner.viewReady(frame); }});
}

Pipes::Pipes(Engine &engine, QObject *parent) : QObject(parent), m_state(std::make_unique<State>(engine, *this)) {}

Pipes::~Pipes()
{
    close();
}

int Pipes::show(const SourcePointer &source, const Edit &edit, const Viewing &viewing)
{
    const Headroom headroom{.stops = viewing.aids.showsHdr ? Headroom::usualStops : 0, .isDimmed = true};
    return show(std::make_shared<const Plan>(source, edit, headroom), viewing);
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
    m_state->viewPixels = std::make_shared<ViewPixels>();
    m_state->full.release();
    m_state->preview.release();
}

} // namespace calotype
