#include "pipeline/engine/evaluator.h"

#include "pipeline/develop/developer.h"

namespace calotype {

Evaluator::Evaluator(const Plan &plan, Policy policy, Queue &queue, StepCache &cache, Statistics &statistics,
                     Stopwatch &stopwatch)
    : m_plan(plan), m_policy(policy), m_queue(queue), m_cache(cache), m_statistics(statistics), m_stopwatch(stopwatch)
{
}

Evaluator Evaluator::uncached() const
{
    Evaluator copy = *this;
    copy.m_policy.caches = false;
    return copy;
}

Evaluator Evaluator::forPlan(const Plan &other) const
{
    return {other, {.strict = m_policy.strict}, m_queue, m_cache, m_statistics, m_stopwatch};
}

StepResult Evaluator::evaluate(int step, const Region &region)
{
    if (!m_policy.caches)
        return render(step, region);
    if (auto cached = m_cache.find(m_plan.hashAfter(step), region))
        return *cached;
    StepResult result = render(step, region);
    m_cache.store(m_plan.hashAfter(step), region.scale, result);
    return result;
}

StepResult Evaluator::render(int step, const Region &region)
{
    StepResult result;
    if (step == 0) {
        result.picture = develop(m_queue, m_plan.source(), m_plan.development(), region);
    } else {
        const QRect needed = m_plan.inputOf(step, region);
        // A cached input gets a little more margin than it must, so that a radius can be dragged without redoing it.
        constexpr int spare = 8;
        Region asked{needed, region.scale};
        if (m_policy.caches && needed != region.rect && !m_cache.find(m_plan.hashAfter(step - 1), asked))
            asked.rect = grown(needed, spare) & Raster{m_plan.sizeAfter(step - 1), region.scale}.bounds();
        const StepResult before = evaluate(step - 1, asked);

        const Picture in = before.picture.cropped(needed);
        Context context(*this, step, region, in.alpha);
        const Image colour = m_plan.step(step).action->render(context, in.colour);
        result = {Picture{colour, context.alpha()}.cropped(region.rect), before.notes};
        result.notes.add(context.notes());
    }
    m_stopwatch.lap(m_plan.step(step).instance.name());
    return result;
}

Statistics::Values Evaluator::statistic(int step, const Region &region, Hash key,
                                        const std::function<std::vector<float>()> &compute)
{
    if (auto values = m_statistics.find(key))
        return values;

    const double previewScale = Raster::fitting(m_plan.sizeAfter(step - 1), Raster::previewEdge).scale;
    const Region preview{Raster{m_plan.sizeAfter(step), previewScale}.bounds(), previewScale};
    if (region == preview) {
        auto values = std::make_shared<const std::vector<float>>(compute());
        m_statistics.publish(key, values);
        return values;
    }

    if (m_policy.waits) {
        const std::stop_token &stop = m_queue.cancellation().token;
        if (auto values = m_statistics.wait(key, m_plan.hash(), stop))
            return values;
        if (stop.stop_requested())
            throw Cancellation::error();
    }

    // Nobody else is making it. The step itself must run even if its result is cached; those before it need not.
    Evaluator producer = *this;
    producer.m_policy.caches = true;
    producer.m_policy.waits = false;
    producer.render(step, preview);
    if (auto values = m_statistics.find(key))
        return values;
    throw Error(Text::tr("'%1' did not compute its whole-image data").arg(m_plan.step(step).instance.name()));
}

} // namespace calotype
