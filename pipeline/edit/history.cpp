#include "pipeline/edit/history.h"

#include "pipeline/core/text.h"

#include <algorithm>

namespace calotype {
namespace {

Value valueOf(const Settings &settings, const Parameter &parameter)
{
    const auto found = settings.values.find(parameter.key);
    return found == settings.values.end() ? parameter.fallback : found->second;
}

} // namespace

History::History(std::vector<Settings> base, std::vector<Settings> steps, int cursor, std::vector<Group> groups)
    : m_base(std::move(base)), m_steps(std::move(steps)), m_groups(std::move(groups))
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

const History::Group *History::groupOf(int step) const
{
    const auto found = std::ranges::find_if(
        m_groups, [step](const Group &group) { return group.first <= step && step < group.end(); });
    return found == m_groups.end() ? nullptr : &*found;
}

// Only each instance's last step is copied, so a long history folds as quickly as a short one.
Edit History::editAt(int cursor) const
{
    std::vector<const Settings *> newestFirst;
    for (int step = cursor - 1; step >= 0; --step) {
        const Settings &settings = m_steps[step];
        if (std::ranges::find(newestFirst, settings.instance, &Settings::instance) == newestFirst.end())
            newestFirst.push_back(&settings);
    }
    Edit edit;
    for (const Settings &settings : m_base)
        edit.set(settings);
    std::for_each(newestFirst.rbegin(), newestFirst.rend(), [&](const Settings *settings) { edit.set(*settings); });
    return edit;
}

void History::dropUndone()
{
    m_steps.resize(m_cursor);
    std::erase_if(m_groups, [this](const Group &group) { return group.first >= m_cursor; });
    for (Group &group : m_groups)
        group.count = std::min(group.count, m_cursor - group.first);
}

void History::push(const Settings &settings)
{
    dropUndone();
    m_steps.push_back(settings);
    ++m_cursor;
}

void History::push(const std::vector<Settings> &steps, const QString &name)
{
    if (steps.empty())
        return;
    const int first = m_cursor;
    for (const Settings &settings : steps)
        push(settings);
    m_groups.push_back({first, int(steps.size()), name});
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

void History::undo()
{
    const Group *group = groupOf(m_cursor - 1);
    moveTo(group ? group->first : m_cursor - 1);
}

void History::redo()
{
    const Group *group = groupOf(m_cursor);
    moveTo(group ? group->end() : m_cursor + 1);
}

void History::compress()
{
    dropUndone();
    m_groups.clear();
    Edit lastSteps;
    for (const Settings &settings : m_steps)
        lastSteps.set(settings);
    m_steps = lastSteps.all();
    moveTo(m_cursor);
}

QString History::describe(int step, const SourceInfo *source) const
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
    Settings before;
    if (found != earlier.all().end())
        before = *found;
    else if (source)
        before = type->defaults(*source);
    std::vector<const Parameter *> changes;
    for (const Parameter &parameter : type->parameters)
        if (!parameter.hidden && valueOf(before, parameter) != valueOf(after, parameter))
            changes.push_back(&parameter);

    if (changes.empty())
        return Text::tr("%1: on").arg(name);
    if (changes.size() > 1)
        return name;
    const Parameter &parameter = *changes.front();
    const bool hasNamesakes = std::ranges::count(type->parameters, parameter.label, &Parameter::label) > 1;
    const QString label = hasNamesakes && !parameter.group.isEmpty()
                              ? Text::tr("%1, %2").arg(parameter.group, parameter.label)
                              : parameter.label;
    if (parameter.kind == Parameter::Kind::Data)
        return parameter.label == type->label ? name : Text::tr("%1: %2").arg(name, label);
    const QString value = parameter.describe(valueOf(after, parameter));
    return parameter.label == type->label ? Text::tr("%1: %2").arg(name, value)
                                          : Text::tr("%1: %2 %3").arg(name, label, value);
}

std::vector<Settings> effectiveSteps(Edit edit, const std::vector<Settings> &steps)
{
    std::vector<Settings> effective;
    for (const Settings &step : steps) {
        if (std::ranges::find(edit.all(), step) != edit.all().end() && edit.isActive(step.instance) == step.enabled)
            continue;
        edit.set(step);
        effective.push_back(step);
    }
    return effective;
}

std::vector<Settings> stepsBetween(const Edit &from, const Edit &to, const SourceInfo &source)
{
    std::vector<Settings> steps;
    for (Settings settings : from.all()) {
        if (std::ranges::find(to.all(), settings.instance, &Settings::instance) != to.all().end())
            continue;
        settings.enabled = false;
        steps.push_back(findOperatorType(settings.instance.id) ? to.settingsFor(settings.instance, source) : settings);
    }
    // A display transform that is set aside in both must not be brought forward.
    for (const Settings &settings : to.all())
        if (to.isActive(settings.instance) || std::ranges::find(from.all(), settings) == from.all().end())
            steps.push_back(settings);
    return effectiveSteps(from, steps);
}

} // namespace calotype
