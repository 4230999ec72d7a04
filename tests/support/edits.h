#pragma once

#include "pipeline/edit/history.h"

// Edits and histories from whole settings, in which a mask may be given as its JSON.
namespace calotype::test {

inline void put(Edit &edit, const Settings &settings)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    if (type && settings.version <= type->version && settings.maskId().startsWith('{'))
        edit.setWithMask(settings, Mask::parse(settings.maskId()));
    else
        edit.set(settings);
}

inline void push(History &history, const Settings &settings)
{
    const Edit before = history.edit();
    Edit after = before;
    put(after, settings);
    history.push(Step::between(before, after, settings.instance));
}

inline void pushGroup(History &history, const std::vector<Settings> &list, const QString &name)
{
    History alone(history.edit());
    for (const Settings &settings : list)
        push(alone, settings);
    history.push({alone.steps().begin(), alone.steps().end()}, name);
}

inline History historyOf(const std::vector<Settings> &base, const std::vector<Settings> &steps, int cursor)
{
    History history{Edit(base)};
    for (const Settings &settings : steps)
        push(history, settings);
    history.moveTo(cursor);
    return history;
}

inline History historyOf(const std::vector<Settings> &steps)
{
    return historyOf({}, steps, int(steps.size()));
}

// Each step's instance, as that step leaves it.
inline std::vector<Settings> settingsAfter(const std::vector<Step> &steps, Edit edit = {})
{
    std::vector<Settings> list;
    for (const Step &step : steps) {
        step.applyTo(edit);
        list.push_back(*edit.find(step.instance));
    }
    return list;
}

// Empty if the instance has none.
inline Mask maskOf(const Edit &edit, const Instance &instance)
{
    const NamedMask *mask = edit.maskOf(instance);
    return mask ? mask->mask : Mask();
}

inline QString described(const History &history, int step)
{
    return describe(history.steps().at(step), history.editAt(step));
}

} // namespace calotype::test
