#include "pipeline/library/recipe.h"

#include "pipeline/core/text.h"
#include "pipeline/operators/spots/retoucher.h"
#include "pipeline/sidecar/preset_catalogue.h"

namespace calotype {
namespace {

// Stored, and so the same in every language.
constexpr QLatin1StringView snapshotMark("Snapshot: ");
constexpr QLatin1StringView duplicationMark("Mask duplicated: ");
constexpr QLatin1StringView deletionMark("Mask deleted: ");
constexpr QLatin1StringView pasteGroup("Pasted settings");
constexpr QLatin1StringView retouchGroup("Remove");
constexpr QLatin1StringView resetGroup("Reset");

std::optional<QString> presetOf(const History &history, int step)
{
    const History::Group *group = history.groupOf(step);
    return group ? Preset::nameIn(group->name) : std::nullopt;
}

History withoutPresets(const History &history)
{
    const Edit own = history.replayedOn(history.base(), [&](int step) { return !presetOf(history, step); });
    History result(history.base());
    result.push(stepsBetween(history.base(), own), {});
    return result;
}

Edit applied(const Preset &preset, const History &history, const SourceInfo &source)
{
    Edit edit = history.edit();
    for (const Step &step : preset.stepsFor(source, history))
        step.applyTo(edit);
    return edit;
}

} // namespace

Recipe Recipe::paste(const Preset &settings)
{
    return {pasteGroup, std::bind_front(applied, settings)};
}

Recipe Recipe::reset()
{
    return {resetGroup, [](const History &history, const SourceInfo &) { return history.base(); }, false};
}

Recipe Recipe::preset(const QString &name, const Preset &preset, bool onTop)
{
    return {Preset::groupFor(name), [preset, onTop](const History &history, const SourceInfo &source) {
                return applied(preset, onTop ? history : withoutPresets(history), source);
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
    const std::vector<BuiltInPreset> builtIn = builtInPresets();
    const auto found = std::ranges::find(builtIn, *name, &BuiltInPreset::name);
    return Text::tr("Preset: %1").arg(found == builtIn.end() ? *name : found->label);
}

} // namespace calotype
