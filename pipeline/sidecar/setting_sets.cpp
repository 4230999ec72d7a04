#include "pipeline/sidecar/setting_sets.h"

#include "pipeline/core/text.h"

#include <algorithm>

namespace calotype {
namespace {

// With no label, a set goes by its first parameter's.
std::vector<SettingSet> linkedIn(const QString &id)
{
    const std::multimap<QString, SettingSet> all{
        {"input", {{}, {"profile", "look", "embedded", "gain_table", "fit"}}},
        {"white_balance", {{}, {"preset", "temperature", "tint", "red", "blue", "estimated"}}},
        {"spots", {{}, {"strokes", "circles"}}},
        {"lens", {Text::tr("Profile"), {"model", "built_in", "focal_length", "aperture", "calibration"}}},
        {"lens", {{}, {"vignetting", "falloff"}}},
        {"crop", {Text::tr("Rectangle"), {"ratio", "width", "height", "x", "y"}}},
        {"crop", {Text::tr("Orientation"), {"turns", "flip_horizontal", "flip_vertical"}}},
        {"negative", {{}, {"paper", "paper_data"}}},
        {"film", {Text::tr("Film and paper"), {"stock", "stock_data", "paper", "paper_data", "printed"}}},
        {"monochrome", {Text::tr("Toning"), {"tone_hue", "tone_strength"}}},
        {"grading", {Text::tr("Shadows"), {"shadows_hue", "shadows_strength"}}},
        {"grading", {Text::tr("Midtones"), {"midtones_hue", "midtones_strength"}}},
        {"grading", {Text::tr("Highlights"), {"highlights_hue", "highlights_strength"}}},
        {"lut", {{}, {"file", "space"}}},
        {"vignette", {Text::tr("Position"), {"x", "y"}}},
        {"composite", {{}, {"image", "develop", "basic"}}},
        {"composite", {Text::tr("Position"), {"fit", "scale", "x", "y", "angle"}}},
    };
    std::vector<SettingSet> sets;
    for (auto [next, end] = all.equal_range(id); next != end; ++next)
        sets.push_back(next->second);
    return sets;
}

QString labelOf(const Parameter &parameter, const OperatorType &type)
{
    const bool isShared = std::ranges::count(type.parameters, parameter.label, &Parameter::label) > 1;
    return isShared && !parameter.group.isEmpty() ? Text::tr("%1, %2").arg(parameter.group, parameter.label)
                                                  : parameter.label;
}

} // namespace

bool SettingSet::differs(const Settings &one, const Settings &other) const
{
    const OperatorType *type = findOperatorType(one.instance.id);
    return std::ranges::any_of(keys, [&](const QString &key) {
        const Parameter *parameter = type->parameter(key);
        return parameter && !parameter->hidden && one.values.contains(key) && other.values.contains(key) &&
               one.values.at(key) != other.values.at(key);
    });
}

std::vector<SettingSet> settingSetsOf(const OperatorType &type)
{
    const std::vector<SettingSet> linked = linkedIn(type.id);
    std::vector<SettingSet> sets;
    for (const Parameter &parameter : type.parameters) {
        const auto hasIt = [&](const SettingSet &set) { return set.keys.contains(parameter.key); };
        if (parameter.hidden || parameter.key == maskKey || std::ranges::any_of(sets, hasIt))
            continue;
        const auto found = std::ranges::find_if(linked, hasIt);
        SettingSet &set = sets.emplace_back(found == linked.end() ? SettingSet{{}, {parameter.key}} : *found);
        if (set.label.isEmpty())
            set.label = labelOf(parameter, type);
        set.keys.removeIf([&](const QString &key) { return !type.parameter(key); });
        set.hasHidden = std::ranges::any_of(set.keys, [&](const QString &key) { return type.parameter(key)->hidden; });
    }
    return sets;
}

Settings withoutIdleProfile(Settings settings)
{
    if (settings.instance.id == "lens" && !settings.enabled)
        for (const QString &key : QStringList{"profile_distortion", "profile_fringes", "profile_vignetting"})
            settings.values[key] = false;
    return settings;
}

bool startsNeutral(const OperatorType &type)
{
    static const QStringList ids{"input",   "white_balance", "crop",   "dehaze", "warmth", "exposure",
                                 "clarity", "curves",        "colour", "mixer",  "grading"};
    return ids.contains(type.id);
}

} // namespace calotype
