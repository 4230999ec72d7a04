#include "pipeline/engine/pipe.h"

#include "pipeline/core/worker.h"
#include "pipeline/engine/engine.h"

namespace calotype {

struct Pipe::State {
    void withOwner(const std::function<void()> &use)
    {
        const std::scoped_lock lock(mutex);
        if (hasOwner)
            use();
    }

    void report(const QString &message)
    {
        withOwner([&] { fail(message); });
    }

    Engine &engine;
    RenderPriority priority;
    std::function<void(const QString &)> fail;
    std::mutex mutex{};
    bool hasOwner = true;
    std::optional<Renderer> renderer{};
    Worker worker{};
};

void Pipe::Task::withOwner(const std::function<void()> &use) const
{
    pipe.withOwner(use);
}

Pipe::Pipe(Engine &engine, RenderPriority priority, std::function<void(const QString &)> fail)
    : m_state(new State{engine, priority, std::move(fail)})
{
}

Pipe::~Pipe()
{
    m_state->withOwner([this] { m_state->hasOwner = false; });
    Engine &engine = m_state->engine;
    constexpr std::chrono::milliseconds longestWait(250);
    engine.runInBackground([state = m_state.release()] { delete state; }).wait_for(longestWait);
}

void Pipe::submit(std::function<void(const Task &)> job)
{
    m_state->worker.submit([&state = *m_state, job = std::move(job)](const std::stop_token &stop) {
        try {
            if (!state.renderer)
                state.renderer.emplace(state.engine, state.priority);
            job({*state.renderer, stop, state});
        } catch (const Error &error) {
            if (error.kind() != Error::Kind::Cancelled)
                state.report(error.message());
        } catch (const std::bad_alloc &) {
            state.report(Text::tr("There is not enough memory to render this photo"));
        } catch (const std::exception &error) {
            state.report(QString::fromUtf8(error.what()));
        }
    });
}

void Pipe::stop()
{
    m_state->worker.submit({});
}

void Pipe::release()
{
    m_state->worker.submit([&state = *m_state](const std::stop_token &) { state.renderer.reset(); });
}

Frame renderFrame(Renderer &renderer, const Plan &plan, int revision, Renderer::Request request, const Viewing &viewing)
{
    const Bitmap pixels = renderer.bitmap(request.region.rect.size(), 4, Sample::UInt8);
    Bitmap shown;
    if (!viewing.isPlain()) {
        shown = renderer.bitmap(pixels.size(), 4, Sample::UInt8);
        request.tap = [&](Queue &queue, const Picture &tile) {
            viewing.apply(queue, tile, shown.part(tile.colour.rect().translated(-request.region.rect.topLeft())));
        };
    }
    const Notes notes = renderer.render(plan, request, pixels);
    return {.pixels = pixels,
            .shown = shown,
            .region = request.region,
            .pictureSize = plan.size(),
            .source = plan.source().id,
            .revision = revision,
            .exact = (request.exact || request.region.scale == 1) && !notes.isRough,
            .notes = notes};
}

} // namespace calotype
