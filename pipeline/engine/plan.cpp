#include "pipeline/engine/plan.h"

namespace calotype {

Plan::Plan(SourcePointer source, const Edit &edit, std::span<const OperatorType> types)
    : m_source(std::move(source)), m_steps{{{"develop"}, nullptr, m_source->size(), m_source->id}},
      m_hasAlpha(m_source->hasAlpha)
{
    std::vector<Settings> active;
    std::ranges::copy_if(edit.all(), std::back_inserter(active),
                         [&](const Settings &settings) { return edit.isActive(settings.instance); });
    std::ranges::stable_sort(active, {}, [](const Settings &settings) { return settings.instance.number; });

    for (const OperatorType &type : types) {
        const auto isOfType = [&](const Settings &settings) {
            return settings.instance.id == type.id && settings.version <= type.version;
        };
        for (const Settings &settings : active)
            if (isOfType(settings))
                add(type, settings);
        std::erase_if(active, isOfType);
    }
    for (const Settings &settings : active)
        m_problems += Text::tr("'%1' was set by a newer version of Calotype, and this one cannot render it")
                          .arg(settings.instance.name());
}

void Plan::add(const OperatorType &type, const Settings &settings)
{
    auto action = type.create(settings, *m_source);
    const Hash hashWithIt = hashOf(hash(), settings.hash(), action->dependencies(*m_source));
    if (type.stage == Stage::Raw) {
        action->configure(m_development, *m_source);
        m_steps.front().hash = hashWithIt;
        return;
    }
    m_hasAlpha |= action->addsAlpha();
    const QSize sizeWithIt = action->outputSize(size());
    m_steps.push_back({settings.instance, std::move(action), sizeWithIt, hashWithIt});
}

bool Plan::includes(Hash stepHash) const
{
    return std::ranges::find(m_steps, stepHash, &Step::hash) != m_steps.end();
}

QRect Plan::inputOf(int index, const Region &region) const
{
    const Raster raster{sizeAfter(index - 1), region.scale};
    return step(index).action->input(raster, region.rect) & raster.bounds();
}

QPointF Plan::toSource(int index, QPointF point) const
{
    for (; index > 0; --index)
        point = step(index).action->toInput(sizeAfter(index - 1), point);
    return point;
}

QPointF Plan::fromSource(int index, QPointF point) const
{
    for (int next = 1; next <= index; ++next)
        point = step(next).action->toOutput(sizeAfter(next - 1), point);
    return point;
}

} // namespace calotype
