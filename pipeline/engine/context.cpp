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

Raster Context::raster() const
{
    return {m_evaluator.plan().sizeAfter(m_step - 1), scale()};
}

Raster Context::previewRaster() const
{
    return Raster::fitting(raster().fullSize, Raster::previewEdge);
}

QPointF Context::toSource(QPointF point) const
{
    return m_evaluator.plan().toSource(m_step - 1, point);
}

Statistic Context::shared(const char *name, Hash settings, const std::function<std::vector<float>()> &compute) const
{
    const Plan &plan = m_evaluator.plan();
    const Hash key =
        hashOf(plan.hashAfter(m_step - 1), plan.step(m_step).instance.id, QString::fromUtf8(name), settings);
    return {key, m_evaluator.statistic(m_step, m_region, key, compute)};
}

Picture Context::fetch(const Region &region) const
{
    return m_evaluator.uncached().evaluate(m_step - 1, region).picture;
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
