#include "pipeline/engine/context.h"

#include "pipeline/engine/evaluator.h"

namespace calotype {

Image Statistic::imageOn(Queue &queue, const QRect &rect) const
{
    const int area = rect.width() * rect.height();
    return {on(queue),
            {rect.x(), rect.y(), rect.width(), rect.height(), 0, rect.width(), area, int(values->size() / area)}};
}

Context::Context(Evaluator &evaluator, int step, const Region &region, Image alpha)
    : m_evaluator(evaluator), m_step(step), m_region(region), m_alpha(std::move(alpha))
{
}

Queue &Context::queue() const
{
    return m_evaluator.queue();
}

const Source &Context::source() const
{
    return m_evaluator.plan().source();
}

const Development &Context::development() const
{
    return m_evaluator.plan().development();
}

bool Context::mayBeRough() const
{
    return m_evaluator.hasSkipped();
}

Raster Context::raster() const
{
    return {m_evaluator.plan().sizeAfter(before()), scale()};
}

Raster Context::previewRaster() const
{
    return Raster::fitting(raster().fullSize, Raster::previewEdge);
}

QPointF Context::toSource(QPointF point) const
{
    return m_evaluator.plan().toSource(before(), point);
}

QPointF Context::fromSource(QPointF point) const
{
    return m_evaluator.plan().fromSource(before(), point);
}

int Context::before() const
{
    return m_evaluator.plan().step(m_step).before;
}

Image Context::mask(const QRect &rect)
{
    const Plan &plan = m_evaluator.plan();
    const int step = plan.step(m_step).mask;
    if (step == 0)
        return {};
    const StepResult result = m_evaluator.evaluate(step, {plan.maskInputOf(m_step, {rect, scale()}), scale()});
    m_notes.add(result.notes);
    return result.picture.colour;
}

Hash Context::maskHash() const
{
    const Plan &plan = m_evaluator.plan();
    const int step = plan.step(m_step).mask;
    return step == 0 ? 0 : plan.hashAfter(step);
}

QPointF Context::toMask(QPointF point) const
{
    const Plan &plan = m_evaluator.plan();
    const Hash geometry = plan.step(plan.step(m_step).mask).geometry;
    for (int step = before(); plan.step(step).geometry != geometry; --step)
        point = plan.step(step).action->toInput(plan.sizeAfter(step - 1), point);
    return point;
}

Hash Context::keyOf(const char *name, Hash settings) const
{
    const Plan &plan = m_evaluator.plan();
    return hashOf(plan.hashAfter(before()), plan.step(m_step).instance.id, QString::fromUtf8(name), settings);
}

Statistic Context::shared(const char *name, Hash settings, const std::function<std::vector<float>()> &compute) const
{
    const Hash key = keyOf(name, settings);
    return {key, m_evaluator.statistic(m_step, m_region, key, compute)};
}

Statistic Context::measured(const char *name, Hash settings, const std::function<std::vector<float>()> &compute) const
{
    const Hash key = keyOf(name, settings);
    const double scale = previewRaster().scale;
    const Region preview{Raster{m_evaluator.plan().sizeAfter(m_step), scale}.bounds(), scale};
    return {key, m_evaluator.statistic(m_step, preview, key, compute)};
}

Picture Context::fetch(const Region &region) const
{
    m_evaluator.lap(m_step);
    return m_evaluator.uncached().evaluate(before(), region).picture;
}

Picture Context::fetch(const Plan &plan, const Region &region) const
{
    return m_evaluator.forPlan(plan).evaluate(plan.lastStep(), region).picture;
}

void Context::report(const QString &problem)
{
    if (m_evaluator.isStrict())
        throw Error(problem);
    m_notes.warnings += problem;
}

void Context::noteExtent(QSizeF size)
{
    m_notes.extents.push_back({m_evaluator.plan().step(m_step).instance, size});
}

} // namespace calotype
