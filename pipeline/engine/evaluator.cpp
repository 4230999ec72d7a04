#include "pipeline/engine/evaluator.h"

#include "pipeline/compute/resample.h"
#include "pipeline/develop/developer.h"
#include "pipeline/develop/orientation.h"

namespace calotype {
namespace {

double previewScaleAfter(const Plan &plan, int step)
{
    return Raster::fitting(plan.sizeAfter(step), Raster::previewEdge).scale;
}

// The scale of the reduced copy that a huge photo's view at `scale` is made from, so that panning and zooming cost
// what they do in a small one.
std::optional<double> overviewScale(const Plan &plan, double scale, std::size_t memoryBudget)
{
    constexpr double hugePixels = 32e6;
    constexpr double budgetPerPixel = 72; // It takes a sixth.
    const double pixels = double(plan.sizeAfter(0).width()) * plan.sizeAfter(0).height();
    const double overview = std::min(0.5, std::sqrt(std::min(12e6, double(memoryBudget) / budgetPerPixel) / pixels));
    return pixels > hugePixels && scale > previewScaleAfter(plan, 0) && scale < overview ? std::optional(overview)
                                                                                         : std::nullopt;
}

} // namespace

Evaluator::Evaluator(const Plan &plan, Policy policy, Queue &queue, StepCache &cache, Statistics &statistics,
                     Stopwatch &stopwatch)
    : m_plan(plan), m_policy(policy), m_queue(queue), m_cache(cache), m_statistics(statistics), m_stopwatch(stopwatch)
{
}

Evaluator Evaluator::uncached() const
{
    Evaluator copy = *this;
    copy.m_policy.caches = false;
    copy.m_policy.hurries = false;
    copy.m_hasSkipped = false;
    std::erase_if(copy.m_kept, [](const auto &kept) { return kept.second.second.notes.isRough; });
    return copy;
}

Evaluator Evaluator::forPlan(const Plan &other) const
{
    Evaluator evaluator(other, {.strict = m_policy.strict}, m_queue, m_cache, m_statistics, m_stopwatch);
    evaluator.m_used = m_used;
    return evaluator;
}

StepResult Evaluator::evaluate(int step, const Region &region)
{
    if (const auto kept = m_kept.find(step); kept != m_kept.end()) {
        const auto &[scale, result] = kept->second;
        if (scale == region.scale && result.picture.colour.rect().contains(region.rect))
            return {result.picture.cropped(region.rect), result.notes};
    }
    StepResult result = cachedOrRendered(step, region);
    if (m_plan.step(step).neededUntil > 0)
        m_kept.insert_or_assign(step, std::pair(region.scale, result));
    std::erase_if(m_kept, [&](const auto &kept) { return m_plan.step(kept.first).neededUntil == step; });
    return result;
}

StepResult Evaluator::cachedOrRendered(int step, const Region &region)
{
    if (m_policy.keepsTiles && region.scale == 1 && m_plan.step(step).isCostly)
        return fromTiles(step, region.rect);
    if (!m_policy.caches)
        return render(step, region);
    if (auto cached = m_cache.find(m_plan.hashAfter(step), region))
        return *cached;
    StepResult result = render(step, region);
    if (!result.notes.isRough)
        m_cache.store(m_plan.hashAfter(step), region.scale, result);
    return result;
}

StepResult Evaluator::fromTiles(int step, const QRect &rect)
{
    const Hash hash = m_plan.hashAfter(step);
    if (auto cached = m_cache.find(hash, {rect}))
        return *cached;
    if (m_policy.hurries && mayApproximate(1) && !m_cache.hasTiles(hash, rect)) {
        StepResult unchanged = evaluate(m_plan.step(step).before, {rect});
        unchanged.notes.isRough = m_hasSkipped = true;
        return unchanged;
    }
    StepResult result = m_cache.fromTiles(m_queue, hash, rect, {{}, m_plan.sizeAfter(step)}, m_policy.caches,
                                          [&](const QRect &tile) { return uncached().render(step, {tile}); });
    if (m_policy.caches)
        m_cache.store(hash, 1, result);
    return result;
}

StepResult Evaluator::render(int step, const Region &region)
{
    if (m_plan.step(step).isSkippedAt(region.scale))
        return evaluate(m_plan.step(step).before, region);
    StepResult result;
    if (step == 0) {
        result = developed(region);
    } else if (!m_plan.step(step).readsPicture) {
        Context context(*this, step, region, {});
        result = {Picture{m_plan.step(step).action->render(context, {}), {}}.cropped(region.rect), context.notes()};
    } else {
        const int input = m_plan.step(step).before;
        if (m_policy.waits && m_cache.shares(m_plan.step(step).instance) && !m_queue.device().isGpu)
            letPreviewGoFirst();
        const QRect needed = m_plan.inputOf(step, region);
        // A cached input gets a little more margin than it must, so that a radius can be dragged without redoing it.
        constexpr int spare = 8;
        Region asked{needed, region.scale};
        if (m_policy.caches && needed != region.rect && !m_cache.find(m_plan.hashAfter(input), asked))
            asked.rect = grown(needed, spare) & Raster{m_plan.sizeAfter(input), region.scale}.bounds();
        const StepResult before = evaluate(input, asked);

        const Picture in = before.picture.cropped(needed);
        Context context(*this, step, region, in.alpha);
        const Image colour = m_plan.step(step).action->render(context, in.colour);
        result = {Picture{colour, context.alpha()}.cropped(region.rect), before.notes};
        result.notes.add(context.notes());
        // Hidden pixels continue the visible ones, and must move with them.
        if (!in.alpha.isNull() && m_plan.step(step).geometry != m_plan.step(input).geometry) {
            Context opaque(*this, step, region, {});
            const Image moved = m_plan.step(step).action->render(opaque, in.colour);
            result.picture = withHiddenColour(m_queue, result.picture, moved);
        }
    }
    lap(step);
    return result;
}

void Evaluator::lap(int step) const
{
    m_stopwatch.lap(m_plan.step(step).instance.name());
}

// On a processor the pipes would take turns until this one has to wait anyway, which only delays the preview's frame.
void Evaluator::letPreviewGoFirst()
{
    Cancellation cancellation = m_queue.cancellation();
    const auto start = std::chrono::steady_clock::now();
    m_queue.waitForOthers([this](const std::stop_token &stop) { m_statistics.waitWhilePromised(m_plan.hash(), stop); });
    cancellation.notBefore += std::chrono::steady_clock::now() - start;
    m_queue.setCancellation(cancellation);
}

// Never at a preview's scale, whose statistics must be those of an export.
bool Evaluator::mayApproximate(double scale) const
{
    for (int step = 0; step <= m_plan.lastStep(); ++step)
        if (scale == previewScaleAfter(m_plan, step))
            return false;
    return m_policy.caches;
}

// Zoomed out, a rim may be missing: margins are wider there than those of the exact frame that made the tiles.
bool Evaluator::hasDenoisedTiles(const Region &region) const
{
    const Source &source = m_plan.source();
    const int rim = region.scale < 1 ? std::min({48, region.rect.width() / 3, region.rect.height() / 3}) : 0;
    const QRectF scaled = grown(region.rect, -rim);
    const QRect upright = QRectF(scaled.topLeft() / region.scale, scaled.size() / region.scale).toAlignedRect();
    const QRect stored = storedRect(source.orientation, source.pixels.size(), upright & QRect({}, source.size()));
    return m_plan.development().denoising && m_cache.hasTiles(m_plan.denoisedHash(), stored);
}

StepResult Evaluator::developed(const Region &region)
{
    const bool approximates = mayApproximate(region.scale);
    if (const auto scale = approximates ? overviewScale(m_plan, region.scale, m_queue.memoryBudget()) : std::nullopt)
        return {fromOverview(region, *scale)};

    const Source &source = m_plan.source();
    if (!m_plan.development().denoising || !m_policy.keepsTiles || (region.scale < 1 && !approximates))
        return {develop(m_queue, source, m_plan.development(), region)};

    if (approximates && (region.scale < 1 || m_policy.hurries) && !hasDenoisedTiles(region)) {
        Development plain = m_plan.development();
        plain.denoising.reset();
        m_hasSkipped |= region.scale == 1;
        return {develop(m_queue, source, plain, region), {.isRough = region.scale == 1}};
    }
    return {withKeptTiles(region)};
}

Picture Evaluator::withKeptTiles(const Region &region)
{
    const Source &source = m_plan.source();
    const DenoisedTiles tiles = [&](const QRect &rect, const auto &render) {
        const auto renderTile = [&](const QRect &tile) { return StepResult{{render(tile)}}; };
        return m_cache
            .fromTiles(m_queue, m_plan.denoisedHash(), rect, source.pixels.rect(), m_policy.caches, renderTile)
            .picture.colour;
    };
    return develop(m_queue, source, m_plan.development(), region, tiles);
}

// One that had to do without the network is made again once that has run.
Picture Evaluator::fromOverview(const Region &region, double scale)
{
    const Region whole{Raster{m_plan.sizeAfter(0), scale}.bounds(), scale};
    std::optional<StepResult> overview = m_cache.find(m_plan.hashAfter(0), whole);
    if (!overview || (overview->notes.isRough && hasDenoisedTiles(whole))) {
        if (hasDenoisedTiles(whole))
            overview = {withKeptTiles(whole)};
        else
            overview = {develop(m_queue, m_plan.source(), m_plan.development(), whole),
                        {.isRough = m_plan.development().denoising.has_value()}};
        m_cache.store(m_plan.hashAfter(0), scale, *overview, true);
    }
    const Resampling resampling{region.scale / scale};
    return resampling.apply(m_queue, overview->picture.cropped(resampling.input(region.rect) & whole.rect),
                            region.rect);
}

Statistics::Values Evaluator::statistic(int step, const Region &region, Hash key,
                                        const std::function<std::vector<float>()> &compute)
{
    m_cache.noteSharing(m_plan.step(step).instance);
    if (const auto used = m_used->find(key); used != m_used->end())
        return used->second;
    Statistics::Values values = obtained(step, region, key, compute);
    m_used->emplace(key, values);
    return values;
}

Statistics::Values Evaluator::obtained(int step, const Region &region, Hash key,
                                       const std::function<std::vector<float>()> &compute)
{
    if (auto values = m_statistics.find(key))
        return values;

    const double previewScale = previewScaleAfter(m_plan, m_plan.step(step).before);
    const Region preview{Raster{m_plan.sizeAfter(step), previewScale}.bounds(), previewScale};
    if (region == preview) {
        auto values = std::make_shared<const std::vector<float>>(compute());
        m_statistics.publish(key, values);
        return values;
    }

    if (m_policy.waits) {
        Statistics::Values values;
        m_queue.waitForOthers(
            [&](const std::stop_token &stop) { values = m_statistics.wait(key, m_plan.hash(), stop); });
        if (values)
            return values;
        if (m_queue.cancellation().token.stop_requested())
            throw Cancellation::error();
    }

    // Nobody else is making it. The step itself must run even if its result is cached; those before it need not.
    Evaluator producer = *this;
    producer.m_policy.caches = true;
    producer.m_policy.waits = false;
    producer.m_hasSkipped = false;
    producer.render(step, preview);
    if (const auto used = m_used->find(key); used != m_used->end())
        return used->second;
    throw Error(Text::tr("'%1' did not compute its whole-image data").arg(m_plan.step(step).instance.name()));
}

} // namespace calotype
