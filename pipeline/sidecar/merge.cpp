#include "pipeline/sidecar/merge.h"

#include <algorithm>

namespace calotype {
namespace {

// With `enabled` saying whether it is active.
std::optional<Settings> stateOf(const Edit &edit, const Instance &instance)
{
    const auto found = std::ranges::find(edit.all(), instance, &Settings::instance);
    if (found == edit.all().end())
        return std::nullopt;
    Settings settings = *found;
    settings.enabled = edit.isActive(instance);
    return settings;
}

// For an instance that neither had before, the values that both started from are taken to be the table's.
std::optional<Value> valueBefore(const std::optional<Settings> &before, const Instance &instance, const QString &key)
{
    if (before) {
        const auto found = before->values.find(key);
        return found == before->values.end() ? std::nullopt : std::optional(found->second);
    }
    const OperatorType *type = findOperatorType(instance.id);
    const Parameter *parameter = type ? type->parameter(key) : nullptr;
    return parameter ? std::optional(parameter->fallback) : std::nullopt;
}

Settings mergedSettings(const std::optional<Settings> &before, const Settings &ours, Settings theirs)
{
    if (!before || ours.enabled != before->enabled)
        theirs.enabled = ours.enabled;
    for (const auto &[key, value] : ours.values)
        if (!theirs.values.contains(key) || valueBefore(before, ours.instance, key) != value)
            theirs.values[key] = value;
    return theirs;
}

template <typename Field>
void mergeField(const Field &before, const Field &ours, Field &theirs)
{
    if (ours != before)
        theirs = ours;
}

template <typename List>
void mergeItems(const List &before, const List &ours, List &theirs)
{
    if (theirs == before) {
        theirs = ours;
        return;
    }
    const auto has = [](const List &list, const auto &item) { return std::ranges::find(list, item) != list.end(); };
    List kept;
    for (const auto &item : std::as_const(theirs))
        if (has(ours, item) || !has(before, item))
            kept.push_back(item);
    for (const auto &item : ours)
        if (!has(before, item) && !has(kept, item))
            kept.push_back(item);
    theirs = std::move(kept);
}

} // namespace

History merged(const History &before, const History &ours, const History &theirs)
{
    if (theirs == before || theirs == ours)
        return ours;
    const Edit start = before.edit();
    const Edit wanted = ours.edit();
    History result = theirs;
    const auto bringOver = [&](const Settings &settings) {
        const std::optional<Settings> old = stateOf(start, settings.instance);
        if (old == settings)
            return;
        const std::optional<Settings> present = stateOf(result.edit(), settings.instance);
        if (const Settings step = present ? mergedSettings(old, settings, *present) : settings; step != present)
            result.push(step);
    };
    // An instance whose first step we have undone.
    for (Settings settings : start.all()) {
        settings.enabled = false;
        if (!stateOf(wanted, settings.instance))
            bringOver(settings);
    }
    for (Settings settings : wanted.all()) {
        settings.enabled = wanted.isActive(settings.instance);
        bringOver(settings);
    }
    return result;
}

Record merged(const Record &before, const Record &ours, Record theirs)
{
    if (ours.history && theirs.history)
        theirs.history =
            merged(before.history.value_or(History(ours.history->base(), {}, 0)), *ours.history, *theirs.history);
    else if (ours.history || theirs.history == before.history)
        mergeField(before.history, ours.history, theirs.history);
    mergeItems(before.snapshots, ours.snapshots, theirs.snapshots);

    const Annotations &old = before.annotations;
    const Annotations &wanted = ours.annotations;
    mergeField(old.rating, wanted.rating, theirs.annotations.rating);
    mergeField(old.label, wanted.label, theirs.annotations.label);
    mergeField(old.title, wanted.title, theirs.annotations.title);
    mergeItems(old.keywords, wanted.keywords, theirs.annotations.keywords);
    mergeField(old.copyright, wanted.copyright, theirs.annotations.copyright);
    return theirs;
}

} // namespace calotype
