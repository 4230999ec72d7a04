#include "pipeline/engine/renderer.h"

#include "pipeline/compute/pool.h"
#include "pipeline/compute/resample.h"
#include "pipeline/compute/transfer.h"
#include "pipeline/core/tiles.h"
#include "pipeline/develop/denoised_mosaic.h"
#include "pipeline/engine/engine.h"
#include "pipeline/engine/output.h"
#include "pipeline/engine/programs.h"

namespace calotype {
namespace {

// How far around a pixel in the middle of the picture the operators look.
QSize marginOf(const Plan &plan, double scale)
{
    Region region{{Raster{plan.size(), scale}.bounds().center(), QSize(1, 1)}, scale};
    for (int step = plan.lastStep(); step > 0; --step)
        region.rect = plan.inputOf(step, region);
    return {region.rect.width() / 2, region.rect.height() / 2};
}

// An input of far more than `side` squared pixels is rendered in strips.
StepResult evaluateScaledDown(Evaluator &evaluator, const Region &region, int side)
{
    const Plan &plan = evaluator.plan();
    const Resampling resampling{.scale = region.scale, .filter = Resampling::Filter::Lanczos};
    const QRect all = resampling.input(region.rect) & QRect({}, plan.size());
    const int width = int(std::min(std::max({1.5 * side * side / all.height(), side / 8.0, 1.0}), double(all.width())));
    StepResult result;
    const auto render = [&](const QRect &strip) {
        const StepResult part = evaluator.evaluate(plan.lastStep(), {strip});
        result.notes.add(part.notes);
        return part.picture;
    };
    result.picture = resampling.apply(evaluator.queue(), {all, width, plan.hasAlpha(), render}, region.rect);
    return result;
}

} // namespace

struct Renderer::OnDevice {
    OnDevice(RenderService &service, RenderPriority priority)
        : client(service, priority), results(service.device()), downloader(service.device(), client.queue())
    {
    }

    RenderService::Client client;
    HostPool results;
    Downloader downloader;
};

Renderer::Renderer(Engine &engine, RenderPriority priority) : m_engine(engine), m_priority(priority)
{
    followEngine();
}

Renderer::~Renderer() = default;

void Renderer::followEngine()
{
    while (!m_on || &m_on->client.service() != &m_engine.renderService()) {
        RenderService &service = m_engine.renderService();
        try {
            m_on = std::make_unique<OnDevice>(service, m_priority);
        } catch (const DriverError &error) {
            m_engine.fallBack(service.device(), error);
        }
    }
}

const DeviceInfo &Renderer::device() const
{
    return m_on->client.queue().device();
}

Bitmap Renderer::bitmap(QSize size, int channels, Sample sample)
{
    return m_on->results.take(size, channels, sample);
}

void Renderer::clearCache()
{
    m_on->client.withCache(&StepCache::clear);
}

void Renderer::run(const std::function<void(Queue &)> &work)
{
    Queue &queue = m_on->client.queue();
    queue.setCancellation({});
    m_on->client.withEnoughMemory([&] { m_on->client.run(m_priority, [&] { work(queue); }); });
}

double Renderer::copySeconds(QSize size)
{
    double best = HUGE_VAL;
    for (int round = 0; round < 5; ++round) {
        double total = 0;
        int side = tileSide({0, 0});
        forEachTile({{}, size}, side, [&](const QRect &tile) {
            run([&](Queue &queue) {
                const Image from = queue.image(tile, 3);
                const Image to = queue.image(tile, 3);
                copy(queue, from, to); // As the step before would, this leaves the input in the cache.
                queue.finish();
                const auto start = std::chrono::steady_clock::now();
                copy(queue, to, from);
                queue.finish();
                total += secondsSince(start);
            });
        });
        best = std::min(best, total);
    }
    return best;
}

int Renderer::tileSide(QSize margin) const
{
    if (m_engine.options().tile > 0)
        return m_engine.options().tile;
    // Margins are computed once for each tile, so they must stay a small part of it.
    constexpr int marginsInSide = 16;
    constexpr double bytesPerPixel = 60; // With less, the pool has to make its buffers anew for each tile.
    const Queue &queue = m_on->client.queue();
    const auto [narrow, wide] = std::minmax({margin.width(), margin.height()});
    const int affordable = int(std::sqrt(double(queue.memoryBudget()) / bytesPerPixel)) - 2 * narrow;
    return std::max({int(std::sqrt(queue.comfortablePixels())), narrow, std::min(wide * marginsInSide, affordable)});
}

Notes Renderer::render(const Plan &plan, const Request &request, const Bitmap &out)
{
    for (;;) {
        followEngine();
        RenderService::Client &client = m_on->client;
        try {
            Notes notes;
            client.withEnoughMemory([&] { notes = renderTiles(plan, request, out); });
            return notes;
        } catch (const DriverError &error) {
            m_engine.fallBack(client.service().device(), error);
        } catch (const Error &error) {
            // A budget that the user has set holds on any device.
            if (error.kind() != Error::Kind::OutOfMemory || client.queue().memoryBudget() == m_engine.options().memory)
                throw;
            m_engine.fallBack(client.service().device(), error);
        }
    }
}

Notes Renderer::renderTiles(const Plan &plan, const Request &request, const Bitmap &out)
{
    Notes notes{plan.problems()};
    if (request.policy.strict && !notes.warnings.isEmpty())
        throw Error(notes.warnings.front());
    RenderService::Client &client = m_on->client;
    Queue &queue = client.queue();
    client.service().device().expect(programsFor(plan));
    queue.setCancellation(request.cancellation);
    Stopwatch stopwatch(queue, request.timings);
    Evaluator evaluator(plan, request.policy, queue, client.cache(), m_engine.statistics(), stopwatch);

    const QRect &rect = request.region.rect;
    const double scale = request.region.scale;
    const bool scalesDown = request.exact && scale < 1;
    const bool runsNetwork = plan.development().denoising && (scalesDown || scale == 1) && !request.policy.keepsTiles;
    const QSize margin =
        marginOf(plan, scalesDown ? 1 : scale) + QSize(1, 1) * (runsNetwork ? DenoisedMosaic::margin : 0);
    const double shrinking = scalesDown ? scale : 1;
    // Lanczos's filter has a margin of its own.
    int side = std::max(int(tileSide(margin) * shrinking), scalesDown ? 32 : 1);
    if (request.policy.caches) {
        // In one piece if memory allows, for the next request to build on.
        side = std::max(rect.width(), rect.height());
        client.withCache([&](StepCache &cache) { cache.age(plan); });
    }

    const int firstSide = side; // Strips shrink as tiles do.
    const auto renderTile = [&](const QRect &tile) {
        Evaluator tileEvaluator = tile == rect ? evaluator : evaluator.uncached();
        const bool sharpens = request.sharpening > 0;
        const Region region{sharpens ? grown(tile, 1) & Raster{plan.size(), scale}.bounds() : tile, scale};
        StepResult result =
            scalesDown ? evaluateScaledDown(tileEvaluator, region, int(qint64(tileSide(margin)) * side / firstSide))
                       : tileEvaluator.evaluate(plan.lastStep(), region);
        if (scalesDown)
            stopwatch.lap("resize");
        if (sharpens)
            result.picture = sharpenedForOutput(queue, result.picture, tile, request.sharpening);
        readOut(queue, result.picture, request.profile, request.dithers, out.part(tile.translated(-rect.topLeft())),
                &m_on->downloader);
        if (request.tap)
            request.tap(queue, result.picture);
        stopwatch.lap("output");
        notes.add(result.notes);
    };
    const bool overlaps =
        !queue.device().sharesHostMemory && scale == 1 && !request.policy.caches && !request.timings && !runsNetwork;
    const auto renderBands = [&](const QRect &tile) {
        if (const auto bands = overlaps ? overlappingBands(plan, tile) : std::vector<QRect>(); bands.size() > 1)
            m_on->downloader.during([&] { std::ranges::for_each(bands, renderTile); });
        else
            renderTile(tile);
    };
    double done = 0;
    const auto finishTile = [&](const QRect &tile) {
        client.run(request.priority.value_or(m_priority), [&] { renderBands(tile); });
        done += double(tile.width()) * tile.height();
        if (request.progress)
            request.progress(done / (double(rect.width()) * rect.height()));
    };
    forEachTile(rect, side, finishTile, int(std::min(margin.width(), margin.height()) * shrinking));
    return notes;
}

} // namespace calotype
