#include "pipeline/engine/renderer.h"

#include "pipeline/compute/pool.h"
#include "pipeline/compute/resample.h"
#include "pipeline/compute/transfer.h"
#include "pipeline/engine/engine.h"
#include "pipeline/engine/output.h"
#include "pipeline/engine/programs.h"

namespace calotype {
namespace {

// Calls `work` on tiles of nearly equal size, none wider or higher than `side`, that cover `rect`. When one runs out
// of memory, `side` is halved for it and those after it.
void forEachTile(const QRect &rect, int &side, const std::function<void(const QRect &)> &work)
{
    constexpr int smallestSide = 16;
    const int longest = std::max(rect.width(), rect.height());
    if (longest <= side) {
        try {
            work(rect);
            return;
        } catch (const Error &error) {
            if (error.kind() != Error::Kind::OutOfMemory || longest <= smallestSide)
                throw;
            side = (longest + 1) / 2;
        }
    }
    const int columns = (rect.width() + side - 1) / side;
    const int rows = (rect.height() + side - 1) / side;
    const auto corner = [&](qint64 column, qint64 row) {
        return rect.topLeft() + QPoint(int(rect.width() * column / columns), int(rect.height() * row / rows));
    };
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            forEachTile({corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)}, side, work);
}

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
    m_on->client.run(m_priority, [&] { work(queue); });
}

double Renderer::copySeconds(QSize size)
{
    double best = HUGE_VAL;
    for (int round = 0; round < 5; ++round) {
        double total = 0;
        int side = tileSide(0);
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

int Renderer::tileSide(int margin) const
{
    if (m_engine.options().tile > 0)
        return m_engine.options().tile;
    // Margins are computed once for each tile, so they must stay a small part of it.
    constexpr int marginsInSide = 16;
    return std::max(int(std::sqrt(m_on->client.queue().comfortablePixels())), margin * marginsInSide);
}

Notes Renderer::render(const Plan &plan, const Request &request, const Bitmap &out)
{
    for (;;) {
        followEngine();
        RenderService::Client &client = m_on->client;
        try {
            return renderTiles(plan, request, out);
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
    int side = scalesDown ? std::max(1, int(tileSide(marginOf(plan, 1)) * scale)) : tileSide(marginOf(plan, scale));
    if (request.policy.caches) {
        // In one piece if memory allows, for the next request to build on.
        side = std::max(rect.width(), rect.height());
        client.withCache([&](StepCache &cache) { cache.age(plan); });
    }

    const auto renderTile = [&](const QRect &tile) {
        Evaluator tileEvaluator = tile == rect ? evaluator : evaluator.uncached();
        const bool sharpens = request.sharpening > 0;
        const Region region{sharpens ? grown(tile, 1) & Raster{plan.size(), scale}.bounds() : tile, scale};
        StepResult result =
            scalesDown ? evaluateScaledDown(tileEvaluator, region) : tileEvaluator.evaluate(plan.lastStep(), region);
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
    const bool overlaps = !queue.device().sharesHostMemory && scale == 1 && !request.policy.caches && !request.timings;
    const auto renderBands = [&](const QRect &tile) {
        if (const auto bands = overlaps ? overlappingBands(plan, tile) : std::vector<QRect>(); bands.size() > 1)
            m_on->downloader.during([&] { std::ranges::for_each(bands, renderTile); });
        else
            renderTile(tile);
    };
    double done = 0;
    forEachTile(rect, side, [&](const QRect &tile) {
        client.run(request.priority.value_or(m_priority), [&] { renderBands(tile); });
        done += double(tile.width()) * tile.height();
        if (request.progress)
            request.progress(done / (double(rect.width()) * rect.height()));
    });
    return notes;
}

} // namespace calotype
