#include "pipeline/sidecar/merge.h"

#include <algorithm>

namespace calotype {
namespace {

// With `enabled` saying whether it is active.
std::optional<Settings> stateOf(const Edit &edit, const Instance &instance)
{
    const Settings *found = edit.find(instance);
    if (!found)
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

bool isChanged(const NamedMask &mask, const Edit &start)
{
    const NamedMask *old = start.mask(mask.id);
    return !old || *old != mask;
}

NamedMask mergedMask(const NamedMask *before, const NamedMask &ours, const NamedMask *theirs)
{
    if (!before || !theirs)
        return ours;
    NamedMask result = *theirs;
    mergeField(before->name, ours.name, result.name);
    mergeField(before->place, ours.place, result.place);
    mergeField(before->mask, ours.mask, result.mask);
    return result;
}

// `step` is about to be made on `edit`, and in our edit it has the mask `ours`.
void mergeMaskOf(Settings &step, const NamedMask &ours, const Edit &start, Edit &edit)
{
    // If they have deleted it, our change must neither be lost nor spread over the whole picture.
    const bool isGone = !edit.mask(ours.id);
    if (isGone && (isChanged(ours, start) || !ours.name.isEmpty()))
        step.values[maskKey] = ours.id;
    if (isGone ? step.maskId() == ours.id : isChanged(ours, start))
        edit.setMask(mergedMask(start.mask(ours.id), ours, edit.mask(ours.id)));
}

void mergeInstance(const Instance &instance, const Edit &start, const Edit &wanted, Edit &edit)
{
    const Settings ours = *stateOf(wanted, instance);
    const std::optional<Settings> old = stateOf(start, instance);
    const NamedMask *mask = wanted.maskOf(instance);
    if (old == ours && (!mask || !isChanged(*mask, start)))
        return;
    const std::optional<Settings> present = stateOf(edit, instance);
    Settings step = present ? mergedSettings(old, ours, *present) : ours;
    if (mask)
        mergeMaskOf(step, *mask, start, edit);
    edit.set(step);
}

// For an instance that we have removed, or whose first step we have undone. If they have changed it, it stays, off.
void mergeRemoval(Settings old, const Edit &start, Edit &edit)
{
    std::optional<Settings> present = stateOf(edit, old.instance);
    if (!present)
        return;
    present->enabled = old.enabled = false;
    if (present == old && edit.masks() == start.masks())
        edit.remove(old.instance);
    else
        edit.set(*present);
}

// As a step, unless it changes nothing.
void pushChange(History &history, const Instance &instance, const std::function<void(Edit &)> &change)
{
    const Edit present = history.edit();
    Edit next = present;
    change(next);
    if (stateOf(next, instance) != stateOf(present, instance) || next.masks() != present.masks())
        history.push(Step::between(present, next, instance));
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

History merged(History before, History ours, History theirs)
{
    // A history from format 1 gets its calibration when it is opened, which is nobody's change.
    const auto calibration = ours.base().calibration() ? ours.base().calibration() : theirs.base().calibration();
    for (History *history : {&before, &ours, &theirs})
        history->setCalibration(calibration);
    if (theirs == before || theirs == ours)
        return ours;

    const Edit start = before.edit();
    const Edit wanted = ours.edit();
    for (const Settings &settings : start.all())
        if (!wanted.find(settings.instance))
            pushChange(theirs, settings.instance, [&](Edit &edit) { mergeRemoval(settings, start, edit); });
    for (const Settings &settings : wanted.all())
        pushChange(theirs, settings.instance,
                   [&](Edit &edit) { mergeInstance(settings.instance, start, wanted, edit); });

    for (const NamedMask &mask : wanted.masks())
        if (isChanged(mask, start) && wanted.usersOf(mask.id).empty())
            pushChange(theirs, {},
                       [&](Edit &edit) { edit.setMask(mergedMask(start.mask(mask.id), mask, edit.mask(mask.id))); });
    for (const NamedMask &mask : start.masks())
        if (!wanted.mask(mask.id) && !mask.name.isEmpty())
            pushChange(theirs, {}, [&](Edit &edit) { edit.removeMask(mask.id); });
    return theirs;
}

Record merged(const Record &before, const Record &ours, Record theirs)
{
    if (ours.history && theirs.history)
        theirs.history = merged(before.history.value_or(History(ours.history->base())), *ours.history, *theirs.history);
    else if (ours.history || theirs.history == before.history)
        mergeField(before.history, ours.history, theirs.history);
    mergeItems(before.snapshots, ours.snapshots, theirs.snapshots);

    const Annotations &old = before.annotations;
    const Annotations &wanted = ours.annotations;
    if (wanted.rating != old.rating || wanted.starsOfReject != old.starsOfReject) {
        theirs.annotations.rating = wanted.rating;
        theirs.annotations.starsOfReject = wanted.starsOfReject;
    }
    mergeField(old.label, wanted.label, theirs.annotations.label);
    mergeField(old.title, wanted.title, theirs.annotations.title);
    mergeItems(old.keywords, wanted.keywords, theirs.annotations.keywords);
    mergeField(old.copyright, wanted.copyright, theirs.annotations.copyright);
    mergeField(old.caption, wanted.caption, theirs.annotations.caption);
    mergeField(old.creator, wanted.creator, theirs.annotations.creator);
    mergeField(old.taken, wanted.taken, theirs.annotations.taken);
    mergeItems(old.collections, wanted.collections, theirs.annotations.collections);
    return theirs;
}

} // namespace calotype
