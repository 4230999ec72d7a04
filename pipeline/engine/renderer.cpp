#include "pipeline/engine/renderer.h"

#include "pipeline/compute/device.h"
#include "pipeline/compute/host_memory.h"
#include "pipeline/compute/resample.h"
#include "pipeline/engine/engine.h"
#include "pipeline/engine/output.h"
#include "pipeline/engine/programs.h"
#include "pipeline/engine/tiling.h"

namespace calotype {
namespace {

// How far around a pixel in the middle of the picture the operators look.
int marginOf(const Plan &plan, double scale)
{
    Region region{{Raster{plan.size(), scale}.bounds().center(), QSize(1, 1)}, scale};
    for (int step = plan.lastStep(); step > 0; --step)
        region.rect = plan.inputOf(step, region);
    return std::max(region.rect.width(), region.rect.height()) / 2;
}

StepResult evaluateScaledDown(Evaluator &evaluator, const Region &region)
{
    const Plan &plan = evaluator.plan();
    const Resampling resampling{.scale = region.scale, .filter = Resampling::Filter::Lanczos};
    StepResult result = evaluator.evaluate(plan.lastStep(), {resampling.input(region.rect) & QRect({}, plan.size())});
    result.picture = resampling.apply(evaluator.queue(), result.picture, region.rect);
    return result;
}

} // namespace

struct Renderer::OnDevice {
    OnDevice(Device &openDevice, std::size_t budget) : device(openDevice), queue(device, budget), results(device)
    {
        queue.setReclaimer([this] { return cache.dropOldest(); });
    }

    Device &device;
    Queue queue;
    StepCache cache;
    HostMemory results;
};

Renderer::Renderer(Engine &engine) : m_engine(engine)
{
    followEngine();
}

Renderer::~Renderer() = default;

void Renderer::followEngine()
{
    while (!m_on || &m_on->device != &m_engine.device()) {
        Device &device = m_engine.device();
        try {
            m_on = std::make_unique<OnDevice>(device, m_engine.memoryBudget());
        } catch (const DriverError &error) {
            m_engine.fallBack(device, error);
        }
    }
}

Bitmap Renderer::bitmap(QSize size, int channels, Sample sample)
{
    return m_on->results.take(size, channels, sample);
}

void Renderer::clearCache()
{
    m_on->cache.clear();
}

Queue &Renderer::queue()
{
    return m_on->queue;
}

int Renderer::tileSide(int margin) const
{
    if (m_engine.options().tile > 0)
        return m_engine.options().tile;
    // Margins are computed once for each tile, so they must stay a small part of it.
    constexpr int marginsInSide = 16;
    return std::max(int(std::sqrt(m_on->queue.comfortablePixels())), margin * marginsInSide);
}

Notes Renderer::render(const Plan &plan, const Request &request, const Bitmap &out)
{
    for (;;) {
        followEngine();
        try {
            return renderTiles(plan, request, out);
        } catch (const DriverError &error) {
            m_engine.fallBack(m_on->device, error);
        } catch (const Error &error) {
            // A budget that the user has set holds on any device.
            if (error.kind() != Error::Kind::OutOfMemory || queue().memoryBudget() == m_engine.options().memory)
                throw;
            m_engine.fallBack(m_on->device, error);
        }
    }
}

Notes Renderer::renderTiles(const Plan &plan, const Request &request, const Bitmap &out)
{
    Notes notes{plan.problems()};
    if (request.policy.strict && !notes.warnings.isEmpty())
        throw Error(notes.warnings.front());
    m_on->device.expect(programsFor(plan));
    queue().setCancellation(request.cancellation);
    Stopwatch stopwatch(queue(), request.timings);
    Evaluator evaluator(plan, request.policy, queue(), m_on->cache, m_engine.statistics(), stopwatch);

    const auto &[rect, scale] = request.region;
    const bool scalesDown = request.exact && scale < 1;
    int side = scalesDown ? std::max(1, int(tileSide(marginOf(plan, 1)) * scale)) : tileSide(marginOf(plan, scale));
    if (request.policy.caches) {
        // In one piece if memory allows, for the next request to build on.
        side = std::max(rect.width(), rect.height());
        m_on->cache.age(plan);
    }

    double done = 0;
    forEachTile(rect, side, [&](const QRect &tile) {
        Evaluator tileEvaluator = tile == rect ? evaluator : evaluator.uncached();
        const bool sharpens = request.sharpening > 0;
        const Region region{sharpens ? grown(tile, 1) & Raster{plan.size(), scale}.bounds() : tile, scale};
        StepResult result =
            scalesDown ? evaluateScaledDown(tileEvaluator, region) : tileEvaluator.evaluate(plan.lastStep(), region);
        if (scalesDown)
            stopwatch.lap("resize");
        if (sharpens)
            result.picture = sharpenedForOutput(queue(), result.picture, tile, request.sharpening);
        readOut(queue(), result.picture, request.profile, request.dithers, out.part(tile.translated(-rect.topLeft())));
        if (request.tap)
            request.tap(queue(), result.picture);
        stopwatch.lap("output");
        notes.add(result.notes);
        done += double(tile.width()) * tile.height();
        if (request.progress)
            request.progress(done / (double(rect.width()) * rect.height()));
    });
    return notes;
}

} // namespace calotype
