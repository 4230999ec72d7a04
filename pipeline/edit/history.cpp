#include "pipeline/edit/history.h"

#include "pipeline/text.h"

#include <algorithm>

namespace calotype {
namespace {

Value valueOf(const Settings &settings, const Parameter &parameter)
{
    const auto found = settings.values.find(parameter.key);
    return found == settings.values.end() ? parameter.fallback : found->second;
}

} // namespace

History::History(std::vector<Settings> base, std::vector<Settings> steps, int cursor)
    : m_base(std::move(base)), m_steps(std::move(steps))
{
    moveTo(cursor);
}

History History::startFor(const Source &source)
{
    std::vector<Settings> base;
    for (const OperatorType &type : operatorTypes())
        if (Settings look = type.look(source); look.enabled)
            base.push_back(std::move(look));
    return {std::move(base), {}, 0};
}

Edit History::editAt(int cursor) const
{
    Edit edit;
    for (const Settings &settings : m_base)
        edit.set(settings);
    for (const Settings &settings : std::span(m_steps).first(cursor))
        edit.set(settings);
    return edit;
}

void History::push(const Settings &settings)
{
    m_steps.resize(m_cursor++);
    m_steps.push_back(settings);
}

void History::amend(const Settings &settings)
{
    moveTo(m_cursor - 1);
    push(settings);
}

void History::moveTo(int cursor)
{
    m_cursor = std::clamp(cursor, 0, int(m_steps.size()));
}

void History::compress()
{
    m_steps.resize(m_cursor);
    Edit lastSteps;
    for (const Settings &settings : m_steps)
        lastSteps.set(settings);
    m_steps = lastSteps.all();
    moveTo(m_cursor);
}

QString History::describe(int step) const
{
    const Settings &after = m_steps.at(step);
    const OperatorType *type = findOperatorType(after.instance.id);
    if (!type)
        return after.instance.name();
    QString name =
        after.instance.number == 1 ? type->label : type->label + ' ' + QString::number(after.instance.number);
    if (!after.enabled)
        return Text::tr("%1: off").arg(name);

    const Edit earlier = editAt(step);
    const auto found = std::ranges::find(earlier.all(), after.instance, &Settings::instance);
    const Settings before = found == earlier.all().end() ? Settings() : *found;
    std::vector<const Parameter *> changes;
    for (const Parameter &parameter : type->parameters)
        if (!parameter.hidden && valueOf(before, parameter) != valueOf(after, parameter))
            changes.push_back(&parameter);

    if (changes.empty())
        return Text::tr("%1: on").arg(name);
    if (changes.size() > 1)
        return name;
    const Parameter &parameter = *changes.front();
    if (parameter.kind == Parameter::Kind::Data)
        return Text::tr("%1: %2").arg(name, parameter.label);
    const QString value = parameter.describe(valueOf(after, parameter));
    return parameter.label == type->label ? Text::tr("%1: %2").arg(name, value)
                                          : Text::tr("%1: %2 %3").arg(name, parameter.label, value);
}

} // namespace calotype
