#include "pipeline/library/same_change.h"

#include "pipeline/edit/mask_edits.h"
#include "pipeline/sidecar/placing.h"
#include "pipeline/sidecar/setting_sets.h"

namespace calotype {
namespace {

using Change = std::function<void(Edit &edit, const Edit &base, const SourceInfo &source)>;

Change applying(const Preset &preset)
{
    return [preset](Edit &edit, const Edit &base, const SourceInfo &source) {
        History history(base);
        history.push(stepsBetween(base, edit), {});
        for (const Step &step : preset.stepsFor(source, history))
            step.applyTo(edit);
    };
}

Change switching(const Instance &instance, bool on)
{
    return [instance, on](Edit &edit, const Edit &, const SourceInfo &) {
        if (const Settings *present = edit.find(instance); present && !hasMask(*present)) {
            Settings settings = *present;
            settings.enabled = on;
            edit.set(std::move(settings));
        }
    };
}

// One slider of a film or a LUT means nothing without the rest.
Change partOrWhole(const Instance &instance, const Change &part, const Change &whole)
{
    return [=](Edit &edit, const Edit &base, const SourceInfo &source) {
        const bool takesPart =
            startsNeutral(*findOperatorType(instance.id)) || edit.isActive(placeForWholePicture(instance, edit));
        (takesPart ? part : whole)(edit, base, source);
    };
}

QStringList changedKeys(const Settings &before, const Settings &after)
{
    QStringList keys;
    for (const SettingSet &set : settingSetsOf(*findOperatorType(after.instance.id)))
        if (set.differs(before, after))
            keys += set.keys;
    return keys;
}

// Nothing stands for all of them. A copy of a negative that has no calibration gets that frame's, but a roll that is
// kept in step goes by one frame only when the user says which.
std::optional<QStringList> keysOfWhole(const Settings &settings)
{
    const OperatorType &type = *findOperatorType(settings.instance.id);
    const auto calibration = std::ranges::find(type.parameters, Parameter::Form::NegativeCalibration, &Parameter::form);
    if (calibration == type.parameters.end() || !settings.enabled ||
        !toText(settings.values.at(calibration->key)).isEmpty())
        return {};
    QStringList keys;
    for (const SettingSet &set : settingSetsOf(type))
        keys += set.keys;
    keys.removeAll(calibration->key);
    return keys;
}

// The like tool of the photo's mask of that name follows. If there is none, `otherwise` brings tool and mask along.
Change localChange(const QString &title, const Settings &before, const std::optional<Settings> &after,
                   const Change &otherwise)
{
    return [=](Edit &edit, const Edit &base, const SourceInfo &source) {
        const NamedMask *mask = edit.maskTitled(title);
        const std::vector<Instance> users = mask ? edit.usersOf(mask->id) : std::vector<Instance>();
        const auto user = std::ranges::find(users, before.instance.id, &Instance::id);
        if (user == users.end()) {
            if (after && after->enabled)
                otherwise(edit, base, source);
        } else if (!after) {
            edit.remove(*user);
        } else {
            Settings settings = edit.settingsFor(*user, source);
            for (const QString &key : changedKeys(before, *after))
                if (findOperatorType(user->id)->parameter(key)->kind != Parameter::Kind::File)
                    settings.values[key] = after->values.at(key);
            settings.enabled = after->enabled;
            edit.set(std::move(settings));
        }
    };
}

// A mask that has been fitted to the other photo keeps its shape.
Change maskChange(const NamedMask &before, const std::optional<NamedMask> &after)
{
    return [=](Edit &edit, const Edit &, const SourceInfo &) {
        const NamedMask *present = edit.maskTitled(before.title());
        if (!present)
            return;
        NamedMask own = *present;
        const bool hasSameShape = withoutSelections(own.mask).parts == before.mask.parts;
        if (!after) {
            if (hasSameShape)
                deleteMask(edit, own.id);
            return;
        }
        const auto follow = [&](auto Mask::*member) {
            if (before.mask.*member != after->mask.*member)
                own.mask.*member = after->mask.*member;
        };
        follow(&Mask::amount);
        follow(&Mask::hidden);
        // Other masks' ids mean nothing there.
        if (hasSameShape && !after->mask.hasPart([](const MaskPart &part) { return !part.mask.isEmpty(); })) {
            follow(&Mask::parts);
            follow(&Mask::invert);
            follow(&Mask::feather);
        }
        if (after->name != before.name && !edit.maskTitled(after->name))
            own.name = after->name;
        edit.setMask(std::move(own));
    };
}

void addToolChanges(std::vector<Change> &changes, const Instance &instance, const Edit &from, const History &history,
                    const SourceInfo &source)
{
    const Edit to = history.edit();
    const Settings before = from.settingsFor(instance, source);
    const Settings after = to.settingsFor(instance, source);
    const QStringList keys = changedKeys(before, after);
    const auto whole = [&] { return applying(Preset::ofChoices(history, source, {{instance, keysOfWhole(after)}})); };
    if (const NamedMask *mask = to.maskOf(instance)) {
        changes.push_back(localChange(mask->title(), before, after, whole()));
    } else if (const NamedMask *old = from.maskOf(instance)) {
        if (to.mask(old->id))
            changes.push_back(localChange(old->title(), before, {}, {}));
    } else if (!after.enabled) {
        if (!keys.isEmpty())
            changes.push_back(whole()); // It has been reset.
        changes.push_back(switching(instance, false));
    } else if (!keys.isEmpty() || from.find(instance) || !startsNeutral(*findOperatorType(instance.id))) {
        // The first touch of a slider switches its tool on too, but must not wake what another photo has switched off.
        if (!before.enabled && keys.isEmpty())
            changes.push_back(switching(instance, true));
        changes.push_back(
            partOrWhole(instance, applying(Preset::ofChoices(history, source, {{instance, keys}})), whole()));
    }
}

std::optional<NamedMask> portable(const NamedMask *mask)
{
    if (!mask)
        return {};
    NamedMask copy = *mask;
    copy.mask = withoutSelections(std::move(copy.mask));
    return copy;
}

} // namespace

std::optional<Recipe::Result> sameChange(const History &before, const History &after, const SourceInfo &source)
{
    const Edit from = before.edit();
    const Edit to = after.edit();
    std::vector<Change> changes;
    for (const NamedMask &mask : from.masks())
        if (const auto old = portable(&mask), now = portable(to.mask(mask.id)); old && old != now)
            changes.push_back(maskChange(*old, now));
    for (const Step &step : stepsBetween(from, to)) {
        const Instance &instance = step.instance;
        if (findOperatorType(instance.id) && instance.id != "spots" &&
            from.settingsFor(instance, source) != to.settingsFor(instance, source))
            addToolChanges(changes, instance, from, after, source);
    }
    if (changes.empty())
        return {};
    return [changes](const History &history, const SourceInfo &target) {
        Edit edit = history.edit();
        for (const Change &change : changes)
            change(edit, history.base(), target);
        return edit;
    };
}

} // namespace calotype
