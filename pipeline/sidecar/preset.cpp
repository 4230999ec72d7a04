#include "pipeline/sidecar/preset.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/io/source.h"
#include "pipeline/sidecar/placing.h"
#include "pipeline/sidecar/preset_amount.h"
#include "pipeline/sidecar/preset_catalogue.h"
#include "pipeline/sidecar/setting_sets.h"

#include <QCollator>
#include <QDir>
#include <QStandardPaths>

namespace calotype {
namespace {

// Stored, and so the same in every language.
constexpr QLatin1StringView groupMark("Preset:");

bool isOfStage(const Instance &instance, Stage stage)
{
    const OperatorType *type = findOperatorType(instance.id);
    return type && type->stage == stage;
}

// The settings for `target`, from a photo whose default look is `base`. Nothing if they have no meaning there.
std::optional<Settings> transferred(const Settings &settings, const OperatorType &type,
                                    const std::vector<Settings> &base, const SourceInfo &target)
{
    const bool changesKind = isRawLook(base) != target.sensor.has_value();
    if (type.transfer) {
        SettingsTransfer transfer{{}, type.defaults(target), changesKind};
        if (!isRawLook(base))
            transfer.sourceDefaults = type.defaults({});
        else if (const Settings *stored = find(base, settings.instance))
            transfer.sourceDefaults = *stored;
        return type.transfer(settings, transfer);
    }
    if (type.stage == Stage::Raw && changesKind)
        return {};
    // A finished picture has its tone curve already.
    if (type.stage == Stage::Display && !type.undoesToneCurve && isSceneLook(base) && !target.sceneReferred)
        return {};
    return settings;
}

// What the default look gave one photo, such as its baseline, is not for another: where the user has left it, the
// other photo's own takes its place.
Settings rebased(Settings settings, const std::vector<Settings> &base, const Edit &targetBase)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    const Settings *start = find(base, settings.instance);
    const Settings *own = targetBase.find(settings.instance);
    if (type && type->scope == Scope::OnePhoto && type->stage == Stage::Raw && start && own)
        for (const auto &[key, value] : start->values)
            if (own->values.contains(key) && settings.values.contains(key) && settings.values.at(key) == value)
                settings.values[key] = own->values.at(key);
    return settings;
}

// What the file leaves out starts as it does on this photo.
Settings completed(Settings settings, const OperatorType &type, const SourceInfo &source)
{
    const bool lacksDerived = std::ranges::any_of(type.parameters, [&](const Parameter &parameter) {
        return parameter.hidden && !settings.values.contains(parameter.key);
    });
    settings.values.merge(type.defaults(source).values);
    if (lacksDerived && type.changed)
        type.changed(settings, {}, source);
    return settings;
}

// What takes a photo's pixels to measure is not in the defaults of one that has not been decoded, but it may be stored.
void keepMeasured(Settings &settings, const Edit &edit)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    const Settings *present = edit.find(settings.instance);
    if (!type || !present)
        return;
    for (const Parameter &parameter : type->parameters)
        if (parameter.measured && settings.values[parameter.key] == parameter.fallback &&
            present->values.contains(parameter.key))
            settings.values[parameter.key] = present->values.at(parameter.key);
}

// The instance as it takes effect in the photo's edit. What is set in a tool that is off does not.
Settings inForce(const Instance &instance, const History &history, const SourceInfo &source)
{
    const Edit edit = history.edit();
    const Settings *present = edit.find(instance);
    return (present && present->enabled ? edit : history.base()).settingsFor(instance, source);
}

// The photo's own settings with the values that a partial entry has, as `suited` has them. Nothing if that is no
// change.
std::optional<Settings> overlaid(const Settings &entry, const Settings &suited, const History &history,
                                 const SourceInfo &source)
{
    const OperatorType &type = *findOperatorType(entry.instance.id);
    Settings result = inForce(suited.instance, history, source);
    if (result.version != suited.version)
        return suited;
    if (!suited.enabled && !history.edit().isActive(suited.instance))
        return {};
    if (!entry.values.contains("model"))
        result = withoutIdleProfile(std::move(result));
    const Settings wanted =
        suited.enabled ? suited : withoutIdleProfile(history.base().settingsFor(suited.instance, source));
    for (const SettingSet &set : settingSetsOf(type)) {
        const auto isGiven = [&](const QString &key) {
            return entry.values.contains(key) && !type.parameter(key)->measured;
        };
        // A hidden value follows from all the others of its set. But a temperature or a tint may come alone.
        const bool isAlone = isGiven("temperature") != isGiven("tint");
        const bool isWhole = set.hasHidden && !isAlone && std::ranges::any_of(set.keys, isGiven);
        for (const QString &key : set.keys)
            if (isWhole || isGiven(key))
                result.values[key] = wanted.values.at(key);
    }
    result.enabled = true;
    return result;
}

// What sets `instances` back to the photo's own defaults, unless `steps` set them.
std::vector<Settings> resetsOf(const std::vector<Instance> &instances, const std::vector<Settings> &steps,
                               const History &history, const SourceInfo &source)
{
    const Edit edit = history.edit();
    std::vector<Settings> defaults;
    for (const Instance &instance : instances) {
        const Settings *present = edit.find(instance);
        const Settings *start = history.base().find(instance);
        if (present && !hasMask(*present) && !find(steps, instance) && (start ? *start != *present : present->enabled))
            defaults.push_back(start ? *start : Edit().settingsFor(instance, source));
    }
    // Setting one display transform back must not set aside another, which the preset says nothing about.
    const auto transforms = [](const Settings &each) {
        return each.enabled && isOfStage(each.instance, Stage::Display);
    };
    if (std::ranges::any_of(defaults, transforms))
        for (const Settings &present : edit.all())
            if (transforms(present) && edit.isActive(present.instance) && !find(defaults, present.instance) &&
                !find(steps, present.instance))
                defaults.push_back(present);
    return defaults;
}

} // namespace

bool hasMask(const Settings &settings)
{
    return !settings.maskId().isEmpty();
}

bool isRawLook(const std::vector<Settings> &base)
{
    return std::ranges::any_of(
        base, [](const Settings &each) { return each.enabled && isOfStage(each.instance, Stage::Raw); });
}

bool isSceneLook(const std::vector<Settings> &base)
{
    return std::ranges::any_of(base, [](const Settings &each) { return isOfStage(each.instance, Stage::Display); });
}

Preset::Preset(QString folder, const History &history) : m_folder(std::move(folder)), m_base(history.base().all())
{
    const Edit edit = history.edit();
    m_masks = edit.masks();
    for (NamedMask &each : m_masks)
        each.mask = withoutSelections(std::move(each.mask));
    for (const Settings &settings : edit.all()) {
        const Settings *start = find(m_base, settings.instance);
        const bool switchesOff = start && start->enabled && !settings.enabled;
        if (switchesOff || (edit.isActive(settings.instance) && (!start || *start != settings)))
            m_entries.push_back({settings});
    }
}

QString Preset::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

QStringList Preset::names()
{
    QStringList names;
    for (const QFileInfo &file : QDir(folder()).entryInfoList({"*.xmp"}, QDir::Files | QDir::CaseSensitive))
        names += file.completeBaseName();
    std::ranges::sort(names, QCollator());
    return names;
}

QString Preset::pathFor(const QString &name)
{
    return folder() + '/' + name + ".xmp";
}

Preset Preset::named(const QString &nameOrPath)
{
    QStringList known = names();
    if (known.contains(nameOrPath))
        return read(pathFor(nameOrPath));
    for (const BuiltInPreset &preset : builtInPresets()) {
        if (preset.name == nameOrPath)
            return read(preset.path());
        known += preset.name;
    }
    if (QFileInfo(nameOrPath).isFile())
        return read(nameOrPath);
    refuse(Text::tr("'%1' is neither a file nor a preset; the nearest are %2")
               .arg(nameOrPath, nearestNames(nameOrPath, known)));
}

Preset Preset::of(const History &history, const SourceInfo &source, const std::vector<Instance> &chosen)
{
    std::vector<Choice> choices(chosen.size());
    std::ranges::transform(chosen, choices.begin(), [](const Instance &instance) { return Choice{instance}; });
    return ofChoices(history, source, choices);
}

Preset Preset::ofChoices(const History &history, const SourceInfo &source, const std::vector<Choice> &choices)
{
    Preset preset(QFileInfo(source.path).absolutePath(), history);
    const std::vector<Settings> changed = preset.settings();
    const auto choiceOf = [&](const Entry &entry) {
        return std::ranges::find(choices, entry.settings.instance, &Choice::instance);
    };
    std::erase_if(preset.m_entries, [&](const Entry &entry) { return choiceOf(entry) == choices.end(); });
    for (const Choice &choice : choices) {
        if (find(changed, choice.instance))
            continue;
        if (!choice.keys) {
            preset.m_defaults.push_back(choice.instance);
        } else if (findOperatorType(choice.instance.id)) {
            preset.m_entries.push_back({Edit().settingsFor(choice.instance, source), true});
        }
    }
    for (Entry &entry : preset.m_entries) {
        Settings &settings = entry.settings;
        const OperatorType *type = findOperatorType(settings.instance.id);
        // An operator's transfer() is told its defaults on this photo.
        if (type && type->transfer && !find(preset.m_base, settings.instance))
            preset.m_base.push_back(Edit().settingsFor(settings.instance, source));
        const std::optional<QStringList> &keys = choiceOf(entry)->keys;
        if (!type || !keys || hasMask(settings) || (!settings.enabled && !entry.isPartial))
            continue;
        entry.isPartial = true;
        settings.values.merge(type->defaults(source).values);
        std::erase_if(settings.values, [&](const auto &value) {
            const Parameter *parameter = type->parameter(value.first);
            return !keys->contains(value.first) && !(parameter && parameter->measured);
        });
    }
    return preset;
}

Preset Preset::from(std::vector<Entry> entries, std::vector<NamedMask> masks)
{
    Preset preset({}, {});
    preset.m_entries = std::move(entries);
    preset.m_masks = std::move(masks);
    return preset;
}

std::vector<Settings> Preset::settings() const
{
    std::vector<Settings> list(m_entries.size());
    std::ranges::transform(m_entries, list.begin(), &Entry::settings);
    return list;
}

bool Preset::selects() const
{
    return std::ranges::any_of(m_masks, [](const NamedMask &each) { return each.mask.hasPart(&MaskPart::isPending); });
}

bool Preset::isName(const QString &text)
{
    return names().contains(text) ||
           std::ranges::any_of(builtInPresets(), [&](const BuiltInPreset &preset) { return preset.name == text; });
}

QString Preset::groupFor(const QString &name)
{
    return (groupMark + (' ' + name)).trimmed();
}

std::optional<QString> Preset::nameIn(const QString &group)
{
    return group.startsWith(groupMark) ? std::optional(group.mid(groupMark.size()).trimmed()) : std::nullopt;
}

std::vector<Step> Preset::stepsFor(const SourceInfo &source, const History &history, double amount) const
{
    if (amount == 0)
        return {};
    const Edit edit = history.edit();
    const std::vector<Settings> all = settings();
    std::vector<NamedMask> masks = m_masks;
    std::vector<Settings> steps;
    for (const Entry &entry : m_entries) {
        const Settings &own = entry.settings;
        std::optional<Settings> step = suitedTo(source, entry, history.base());
        if (!step)
            continue;
        const auto mask = std::ranges::find(m_masks, own.maskId(), &NamedMask::id);
        const bool isNamed = mask != m_masks.end() && !mask->name.isEmpty() && own.instance.number > 1;
        step->instance = placeFor(*step, isNamed, isNamed ? namesakeOf(*mask, all, edit) : nullptr, edit, steps);
        const bool isKnown = findOperatorType(own.instance.id) != nullptr;
        if (entry.isPartial && isKnown && !hasMask(own))
            step = overlaid(own, *step, history, source);
        if (!step)
            continue;
        keepMeasured(*step, edit);
        if (amount != 1 && isKnown)
            step = withAmount(inForce(step->instance, history, source), *step, amount);
        for (std::size_t index = 0; index < masks.size(); ++index)
            if (m_masks[index].place == own.instance)
                masks[index].place = step->instance;
        steps.push_back(*std::move(step));
    }

    const std::vector<Settings> defaults = resetsOf(m_defaults, steps, history, source);
    steps.insert(steps.begin(), defaults.begin(), defaults.end());
    return stepsToSet(steps, masks, edit);
}

// One step for each of `list`, whose masks are among `masks`.
std::vector<Step> Preset::stepsToSet(const std::vector<Settings> &list, const std::vector<NamedMask> &masks, Edit edit)
{
    MaskImport incoming{masks};
    std::vector<Step> steps;
    for (Settings settings : list) {
        Edit after = edit;
        if (hasMask(settings)) {
            // A mask that has just been brought over is not to be replaced by the next.
            std::vector<Instance> users;
            for (const Settings &each : std::span(list).subspan(steps.size()))
                users.push_back(each.instance);
            settings.values[maskKey] = incoming.bring(settings.maskId(), users, after);
        }
        after.set(settings);
        steps.push_back(Step::between(edit, after, settings.instance));
        edit = std::move(after);
    }
    return steps;
}

// Nothing if it has no meaning on this kind of photo, whose default look is `base`.
std::optional<Settings> Preset::suitedTo(const SourceInfo &source, const Entry &entry, const Edit &base) const
{
    if (entry.photos == (source.sensor ? Photos::Others : Photos::Raws))
        return {};
    Settings settings = rebased(entry.settings, m_base, base);
    const OperatorType *type = findOperatorType(settings.instance.id);
    if (!type)
        return settings;
    std::optional<Settings> suited =
        entry.photos == Photos::All ? transferred(settings, *type, m_base, source) : settings;
    if (!suited)
        return {};
    for (const Parameter &parameter : type->parameters)
        if (parameter.measured)
            suited->values.erase(parameter.key);
    return completed(relocated(*std::move(suited), source), *type, source);
}

Settings Preset::relocated(Settings settings, const SourceInfo &source) const
{
    if (const OperatorType *type = findOperatorType(settings.instance.id))
        for (auto &[key, value] : settings.values)
            if (const Parameter *parameter = type->parameter(key))
                value = storedValue(*parameter, value, m_folder, source);
    return settings;
}

} // namespace calotype
