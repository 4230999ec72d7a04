#include "pipeline/edit/step.h"

#include "pipeline/core/text.h"
#include "pipeline/edit/mask_edits.h"

#include <algorithm>

namespace calotype {
namespace {

// How many of the first and of the last items two lists have in common, none counted twice.
template <typename List>
std::pair<int, int> commonEnds(const List &one, const List &other)
{
    const auto first = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto last =
        std::mismatch(one.rbegin(), one.rend() - first, other.rbegin(), other.rend() - first).first - one.rbegin();
    return {int(first), int(last)};
}

void applyChange(const MaskChange &change, NamedMask &mask)
{
    std::vector<MaskPart> parts = std::move(mask.mask.parts);
    mask = change.target;
    std::vector<MaskPart> &middle = mask.mask.parts;
    if (change.keepStrokes > 0) {
        std::vector<Stroke> &strokes = parts[change.keepFirst].strokes;
        strokes.resize(change.keepStrokes);
        std::ranges::move(middle.front().strokes, std::back_inserter(strokes));
        middle.front().strokes = std::move(strokes);
    }
    const auto gap = parts.erase(parts.begin() + change.keepFirst, parts.end() - change.keepLast);
    parts.insert(gap, std::move_iterator(middle.begin()), std::move_iterator(middle.end()));
    middle = std::move(parts);
}

// Not a path, which is looked for in the steps, nor a later version's own field, whose key is no XML name.
bool canSplice(const Instance &instance, const QString &key)
{
    const OperatorType *type = findOperatorType(instance.id);
    const Parameter *parameter = type ? type->parameter(key) : nullptr;
    return !key.contains(':') && (!parameter || parameter->kind != Parameter::Kind::File);
}

bool haveSameMask(const Edit &one, const Edit &other, const Instance &instance)
{
    const NamedMask *first = one.maskOf(instance);
    const NamedMask *second = other.maskOf(instance);
    return first && second ? *first == *second : first == second;
}

QString describeMaskChange(const MaskChange &change, const Edit &before)
{
    const NamedMask *old = before.mask(change.target.id);
    if (change.deletes)
        return Text::tr("Mask %1: deleted").arg(old ? old->title() : change.target.id);
    if (old && old->name != change.target.name)
        return Text::tr("Mask %1: renamed to %2").arg(old->title(), change.target.title());
    const Mask &mask = change.target.mask;
    const QString title = change.target.title();
    const qsizetype parts = change.keepFirst + std::ssize(mask.parts) + change.keepLast;
    if (!old)
        return Text::tr("Mask %1").arg(title);
    if (mask.hidden != old->mask.hidden)
        return (mask.hidden ? Text::tr("Mask %1: hidden") : Text::tr("Mask %1: shown")).arg(title);
    if (mask.amount != old->mask.amount)
        return Text::tr("Mask %1: amount %2%").arg(title, QString::number(qRound(100 * mask.amount)));
    if (parts != std::ssize(old->mask.parts))
        return (parts > std::ssize(old->mask.parts) ? Text::tr("Mask %1: part added")
                                                    : Text::tr("Mask %1: part removed"))
            .arg(title);
    if (std::ssize(mask.parts) == parts && mask == inverted(old->mask))
        return Text::tr("Mask %1: inverted").arg(title);
    return Text::tr("Mask %1: changed").arg(title);
}

std::vector<const Parameter *> changedParameters(const Step &step, const OperatorType &type, const Settings &old)
{
    const auto valueIn = [](const Settings &settings, const Parameter &parameter) {
        const auto found = settings.values.find(parameter.key);
        return found == settings.values.end() ? parameter.fallback : found->second;
    };
    std::vector<const Parameter *> changed;
    for (const Parameter &parameter : type.parameters) {
        const Value before = valueIn(old, parameter);
        if (!parameter.hidden &&
            (step.values.value(parameter.key, step.replaces ? parameter.fallback : before) != before ||
             step.splices.contains(parameter.key) || (parameter.key == maskKey && !step.masks.isEmpty())))
            changed.push_back(&parameter);
    }
    return changed;
}

} // namespace

std::optional<Splice> Splice::between(const QString &before, const QString &after)
{
    constexpr int worthwhile = 200;
    const auto [first, last] = commonEnds(before, after);
    const QString middle = after.mid(first, after.size() - first - last);
    // Other programs may trim any text, and XML cannot hold half a character.
    if (first + last < worthwhile || before != before.trimmed() || after != after.trimmed() ||
        middle != middle.trimmed() || !middle.isValidUtf16())
        return std::nullopt;
    return Splice{first, middle, last};
}

void Splice::applyTo(QString &value) const
{
    value.replace(keepFirst, value.size() - keepFirst - keepLast, text);
}

MaskChange MaskChange::between(const NamedMask *before, const NamedMask *after)
{
    if (!after)
        return {.target = {before->id}, .deletes = true};
    MaskChange change{*after};
    if (!before)
        return change;

    const std::vector<MaskPart> &old = before->mask.parts;
    std::vector<MaskPart> &parts = change.target.mask.parts;
    std::tie(change.keepFirst, change.keepLast) = commonEnds(old, parts);
    parts.erase(parts.end() - change.keepLast, parts.end());
    parts.erase(parts.begin(), parts.begin() + change.keepFirst);
    if (!parts.empty() && change.keepFirst + change.keepLast < std::ssize(old)) {
        std::vector<Stroke> &strokes = parts.front().strokes;
        change.keepStrokes = commonEnds(old[change.keepFirst].strokes, strokes).first;
        // A new list, or the step would hold on to room for all the strokes.
        strokes = std::vector(strokes.begin() + change.keepStrokes, strokes.end());
    }
    return change;
}

bool MaskChange::fits(const NamedMask *mask) const
{
    const qint64 replaced = (mask ? std::ssize(mask->mask.parts) : 0) - qint64(keepFirst) - keepLast;
    if (replaced < 0 || keepStrokes == 0)
        return replaced >= 0;
    return replaced > 0 && !target.mask.parts.empty() && target.mask.parts.front().shape == MaskPart::Shape::Brush &&
           keepStrokes <= std::ssize(mask->mask.parts[keepFirst].strokes);
}

Step Step::between(const Edit &before, const Edit &after, const Instance &instance)
{
    const Settings *wanted = after.find(instance);
    Step step = wanted ? between(before.find(instance), *wanted) : Step{instance, !instance.id.isEmpty()};
    for (const NamedMask &mask : after.masks())
        if (const NamedMask *old = before.mask(mask.id); !old || *old != mask)
            step.masks += MaskChange::between(old, &mask);
    for (const NamedMask &old : before.masks())
        if (!after.mask(old.id))
            step.masks += MaskChange::between(&old, nullptr);
    return step;
}

Step Step::between(const Settings *before, const Settings &after)
{
    Step step{.instance = after.instance, .version = after.version, .enabled = after.enabled};
    step.replaces =
        before && (before->version != after.version || std::ranges::any_of(before->values, [&](const auto &entry) {
                       return !after.values.contains(entry.first);
                   }));
    for (const auto &[key, value] : after.values) {
        const Value *old = before && !step.replaces && before->values.contains(key) ? &before->values.at(key) : nullptr;
        if (old && *old == value)
            continue;
        const QString *oldText = std::get_if<QString>(old);
        const QString *text = std::get_if<QString>(&value);
        const auto splice = oldText && text ? Splice::between(*oldText, *text) : std::nullopt;
        if (splice && canSplice(after.instance, key))
            step.splices.insert(key, *splice);
        else
            step.values.insert(key, value);
    }
    return step;
}

std::vector<Instance> Step::instancesChangedIn(const Edit &edit) const
{
    std::vector<Instance> changed;
    for (const MaskChange &change : masks)
        if (change.deletes)
            std::ranges::move(edit.usersOf(change.target.id), std::back_inserter(changed));
    if (hasInstance())
        changed.push_back(instance);
    return changed;
}

void Step::applyTo(Edit &edit) const
{
    for (const MaskChange &change : masks)
        if (!change.deletes)
            applyChange(change, edit.maskToChange(change.target.id));

    if (removes) {
        edit.remove(instance);
    } else if (hasInstance()) {
        Settings settings{instance, version, enabled};
        if (const Settings *old = edit.find(instance); old && !replaces)
            settings.values = old->values;
        for (const auto &[key, value] : values.asKeyValueRange())
            settings.values[key] = value;
        for (const auto &[key, splice] : splices.asKeyValueRange())
            splice.applyTo(std::get<QString>(settings.values.at(key)));
        edit.set(std::move(settings));
    }

    for (const MaskChange &change : masks)
        if (change.deletes)
            edit.removeMask(change.target.id);
}

std::vector<Step> stepsBetween(Edit from, const Edit &to)
{
    std::vector<Step> steps;
    const auto add = [&](const Instance &instance, const std::function<void(Edit &)> &change) {
        Edit next = from;
        change(next);
        steps.push_back(Step::between(from, next, instance));
        from = std::move(next);
    };
    const auto copy = [&](const Instance &instance) {
        add(instance, [&](Edit &edit) { edit.copyFrom(to, instance); });
    };

    const Edit start = from;
    for (const Settings &settings : start.all())
        if (!to.find(settings.instance))
            copy(settings.instance);
    for (const Settings &settings : to.all()) {
        const Instance &instance = settings.instance;
        const Settings *present = from.find(instance);
        // A display transform that another overrides in `to` needs no step to bring it forward.
        if (!present || *present != settings || !haveSameMask(from, to, instance) ||
            (to.isActive(instance) && !from.isActive(instance)))
            copy(instance);
    }

    // What is left is masks that nothing uses.
    for (const NamedMask &mask : to.masks())
        if (const NamedMask *present = from.mask(mask.id); !present || *present != mask)
            add({}, [&](Edit &edit) { edit.setMask(mask); });
    for (const NamedMask &mask : start.masks())
        if (from.mask(mask.id) && !to.mask(mask.id))
            add({}, [&](Edit &edit) { edit.removeMask(mask.id); });
    return steps;
}

QString describe(const Step &step, const Edit &before, const SourceInfo *source)
{
    // A deletion is last, after the changes that it causes.
    if (!step.hasInstance())
        return step.masks.isEmpty() ? QString() : describeMaskChange(step.masks.back(), before);
    const OperatorType *type = findOperatorType(step.instance.id);
    if (!type)
        return step.instance.name();

    QString name = step.instance.number == 1 ? type->label : type->label + ' ' + QString::number(step.instance.number);
    const NamedMask *mask =
        step.values.contains(maskKey) ? before.mask(toText(step.values[maskKey])) : before.maskOf(step.instance);
    if (mask && !mask->name.isEmpty())
        name = Text::tr("%1, %2").arg(mask->name, type->label);
    if (step.removes && step.instance.number > 1)
        return Text::tr("%1: removed").arg(name);
    if (!step.enabled)
        return Text::tr("%1: off").arg(name);

    const Settings *old = before.find(step.instance);
    std::vector<const Parameter *> changed =
        old ? changedParameters(step, *type, *old)
            : changedParameters(step, *type, source ? type->defaults(*source) : Settings());
    if (mask && !mask->name.isEmpty() && changed.size() > 1)
        std::erase(changed, type->parameter(maskKey));
    if (changed.empty())
        return Text::tr("%1: on").arg(name);
    if (changed.size() > 1)
        return name;

    const Parameter &parameter = *changed.front();
    const bool sharesLabel = std::ranges::count(type->parameters, parameter.label, &Parameter::label) > 1;
    const QString label = sharesLabel && !parameter.group.isEmpty()
                              ? Text::tr("%1, %2").arg(parameter.group, parameter.label)
                              : parameter.label;
    if (parameter.kind == Parameter::Kind::Data)
        return parameter.label == type->label ? name : Text::tr("%1: %2").arg(name, label);
    const QString value = parameter.describe(step.values.value(parameter.key, parameter.fallback));
    return parameter.label == type->label ? Text::tr("%1: %2").arg(name, value)
                                          : Text::tr("%1: %2 %3").arg(name, label, value);
}

} // namespace calotype
