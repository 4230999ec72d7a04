#include "pipeline/library/recipe.h"

#include "pipeline/core/text.h"
#include "pipeline/library/exposure_match.h"
#include "pipeline/operators/light/auto_light.h"
#include "pipeline/operators/spots/retoucher.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/preset_catalogue.h"
#include "pipeline/sidecar/setting_sets.h"

namespace calotype {
namespace {

// Stored, and so the same in every language.
constexpr QLatin1StringView snapshotMark("Snapshot: ");
constexpr QLatin1StringView duplicationMark("Mask duplicated: ");
constexpr QLatin1StringView deletionMark("Mask deleted: ");
constexpr QLatin1StringView pasteGroup("Pasted settings");
constexpr QLatin1StringView retouchGroup("Remove");
constexpr QLatin1StringView resetGroup("Reset");
constexpr QLatin1StringView turnGroup("Turned");
constexpr QLatin1StringView flipGroup("Flipped");
constexpr QLatin1StringView autoLightGroup("Auto light");
constexpr QLatin1StringView matchGroup("Matched exposure");
constexpr QLatin1StringView inStepGroup("Kept in step");

std::optional<QString> presetOf(const History &history, int step)
{
    const History::Group *group = history.groupOf(step);
    return group ? Preset::nameIn(group->name) : std::nullopt;
}

// A tool whose settings stand each by itself, with only those that steps other than presets' have changed. Of any
// other tool, the user takes over the whole by changing a part.
Settings ownPartOf(Settings settings, const History &history)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    if (!type || !startsNeutral(*type) || !type->maskable || hasMask(settings) || settings.version != type->version)
        return settings;
    const std::vector<SettingSet> sets = settingSetsOf(*type);
    const Settings unset = Edit().settingsFor(settings.instance, {});
    Edit edit = history.base();
    Settings own = edit.settingsFor(settings.instance, {});
    for (int index = 0; index < history.cursor(); ++index) {
        const Step &step = history.steps().at(index);
        if (step.instance != settings.instance)
            continue;
        const Settings before = edit.settingsFor(step.instance, {});
        Step unmasked = step;
        unmasked.masks.clear();
        unmasked.applyTo(edit);
        const Settings after = edit.settingsFor(step.instance, {});
        const bool isReset = !after.enabled && std::ranges::none_of(sets, [&](const SettingSet &set) {
            return set.differs(after, unset);
        });
        for (const SettingSet &set : sets)
            if (!presetOf(history, index) && (isReset || set.differs(before, after)))
                for (const QString &key : set.keys)
                    own.values[key] = after.values.at(key);
    }
    for (const SettingSet &set : sets)
        for (const QString &key : set.keys)
            if (settings.values.contains(key))
                settings.values[key] = own.values.at(key);
    return settings;
}

History withoutPresets(const History &history)
{
    // A negative is still one when another look is tried on it.
    Edit own = history.replayedOn(history.base(), [&](int step) {
        return !presetOf(history, step) || history.steps().at(step).instance.id == "negative";
    });
    for (const Edit whole = own; const Settings &settings : whole.all())
        if (Settings part = ownPartOf(settings, history); part != settings)
            own.set(std::move(part));
    History result(history.base());
    result.push(stepsBetween(history.base(), own), {});
    return result;
}

Edit applied(const Preset &preset, double amount, const History &history, const SourceInfo &source)
{
    Edit edit = history.edit();
    for (const Step &step : preset.stepsFor(source, history, amount))
        step.applyTo(edit);
    return edit;
}

Edit unchanged(const History &history, const SourceInfo &)
{
    return history.edit();
}

Recipe::Result settingLight(std::map<QString, Value> values)
{
    const Settings light{{"exposure"}, findOperatorType("exposure")->version, true, std::move(values)};
    return std::bind_front(applied, Preset::from({{light, true}}), 1.0);
}

QString labelOfPreset(const QString &name)
{
    const std::vector<BuiltInPreset> builtIn = builtInPresets();
    const auto found = std::ranges::find(builtIn, name, &BuiltInPreset::name);
    return found == builtIn.end() ? name : found->label;
}

} // namespace

Recipe Recipe::paste(const Preset &settings)
{
    return {pasteGroup, std::bind_front(applied, settings, 1.0)};
}

Recipe Recipe::reset()
{
    return {resetGroup,
            [](const History &history, const SourceInfo &) { return history.editAt(camera_presets::stepsIn(history)); },
            false};
}

Recipe Recipe::preset(const QString &name, const Preset &preset, bool onTop, double amount)
{
    return {Preset::groupFor(name), [preset, onTop, amount](const History &history, const SourceInfo &source) {
                return applied(preset, amount, onTop ? history : withoutPresets(history), source);
            }};
}

Recipe Recipe::noPreset()
{
    return {Preset::groupFor({}),
            [](const History &history, const SourceInfo &) { return withoutPresets(history).edit(); }, false};
}

Recipe Recipe::retouch(const std::function<void(local::Retouching &)> &change)
{
    const auto result = [change](const History &history, const SourceInfo &source) {
        Edit edit = history.edit();
        local::Retouching retouching = local::Retouching::of(edit);
        change(retouching);
        Settings settings = edit.settingsFor(local::Retouching::instance(), source);
        settings.enabled = true;
        settings.values["strokes"] = local::textOf(retouching.strokes);
        settings.values["circles"] = local::textOf(retouching.circles);
        edit.set(std::move(settings));
        return edit;
    };
    return {.name = retouchGroup, .result = result, .overwrites = false};
}

Recipe Recipe::turn(Turn turn)
{
    const auto result = [turn](const History &history, const SourceInfo &source) {
        Edit edit = history.edit();
        applyTurn(turn, edit, source);
        return edit;
    };
    return {.name = turn == Turn::Left || turn == Turn::Right ? turnGroup : flipGroup, .result = result};
}

Recipe Recipe::autoLight()
{
    return {.name = autoLightGroup, .result = unchanged, .measure = [](const PhotoToMeasure &photo) {
                return settingLight(calotype::autoLight(photo.engine, photo.pixels(), photo.edit, photo.stop));
            }};
}

Recipe Recipe::matchExposure(const QString &path, const std::optional<History> &history)
{
    const auto match = std::make_shared<ExposureMatch>(path, history);
    return {.name = matchGroup, .result = unchanged, .measure = [match](const PhotoToMeasure &photo) {
                return settingLight({{"ev", match->evFor(photo)}});
            }};
}

Recipe Recipe::inStep(const std::optional<Result> &change)
{
    return {.name = inStepGroup, .result = change.value_or(unchanged), .groupsOneStep = false};
}

QString presetIn(const History &history)
{
    QStringList switchedOff;
    for (int step = history.cursor() - 1; step >= 0; --step) {
        const Step &change = history.steps()[step];
        const std::optional<QString> name = presetOf(history, step);
        if (name && (name->isEmpty() || (change.enabled && !switchedOff.contains(change.instance.name()))))
            return *name;
        if (!change.enabled)
            switchedOff += change.instance.name();
    }
    return {};
}

QString snapshotGroup(const QString &name)
{
    return snapshotMark + name;
}

QString maskDuplicationGroup(const QString &name)
{
    return duplicationMark + name;
}

QString maskDeletionGroup(const QString &name)
{
    return deletionMark + name;
}

QString titleOfGroup(const QString &group)
{
    if (group == pasteGroup)
        return Text::tr("Pasted settings");
    if (group == retouchGroup)
        return Text::tr("Remove");
    if (group == resetGroup)
        return Text::tr("Reset", "a row of the history: the whole edit was reset");
    if (group == turnGroup)
        return Text::tr("Turned");
    if (group == flipGroup)
        return Text::tr("Flipped");
    if (group == autoLightGroup)
        return Text::tr("Auto light");
    if (group == matchGroup)
        return Text::tr("Matched exposure");
    if (group == inStepGroup)
        return Text::tr("Kept in step");
    if (const std::optional<QString> name = camera_presets::nameIn(group))
        return Text::tr("Camera's default: %1").arg(labelOfPreset(*name));
    if (group.startsWith(snapshotMark))
        return Text::tr("Snapshot: %1").arg(group.mid(snapshotMark.size()));
    if (group.startsWith(duplicationMark))
        return Text::tr("Mask %1: duplicated").arg(group.mid(duplicationMark.size()));
    if (group.startsWith(deletionMark))
        return Text::tr("Mask %1: deleted").arg(group.mid(deletionMark.size()));
    const std::optional<QString> name = Preset::nameIn(group);
    if (!name)
        return group;
    if (name->isEmpty())
        return Text::tr("No preset");
    return Text::tr("Preset: %1").arg(labelOfPreset(*name));
}

} // namespace calotype
