#include "pipeline/sidecar/preset.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/io/source.h"
#include "pipeline/sidecar/preset_catalogue.h"
#include "pipeline/sidecar/sidecar.h"

#include <QCollator>
#include <QDir>
#include <QStandardPaths>

namespace calotype {
namespace {

const Instance whiteBalance{"white_balance"};
// Stored, and so the same in every language.
constexpr QLatin1StringView groupMark("Preset:");

const Settings *find(const std::vector<Settings> &list, const Instance &instance)
{
    const auto found = std::ranges::find(list, instance, &Settings::instance);
    return found == list.end() ? nullptr : &*found;
}

bool isOfStage(const Instance &instance, Stage stage)
{
    const OperatorType *type = findOperatorType(instance.id);
    return type && type->stage == stage;
}

double numberIn(const Settings &settings, const QString &key, double otherwise)
{
    const auto found = settings.values.find(key);
    const double *number = found == settings.values.end() ? nullptr : std::get_if<double>(&found->second);
    return number ? *number : otherwise;
}

// Moves `to` as far as `chosen` is from `from`. Equal steps of reciprocal temperature look equal.
Settings shiftedBalance(const Settings &chosen, const Settings &from, Settings to)
{
    const OperatorType &type = operatorNamed(whiteBalance.id);
    const Range kelvins = type.parameter("temperature")->range;
    const Range tints = type.parameter("tint")->range;
    const auto cold = [](const Settings &settings) { return 1 / numberIn(settings, "temperature", 6500); };
    const auto tint = [](const Settings &settings) { return numberIn(settings, "tint", 0); };
    to.values["temperature"] = 1 / std::clamp(cold(to) + cold(chosen) - cold(from), 1 / kelvins.high, 1 / kelvins.low);
    to.values["tint"] = std::clamp(tint(to) + tint(chosen) - tint(from), tints.low, tints.high);
    to.values["preset"] = QString("custom");
    to.enabled = true;
    return to;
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

// Settings for the whole picture never take the place of a local edit: they go to the next instance.
Instance placeFor(const Settings &settings, const Edit &edit, const std::vector<Settings> &taken)
{
    Instance place = settings.instance;
    const auto isLocal = [&] {
        const Settings *present = find(edit.all(), place);
        return present && hasMask(*present) && !hasMask(settings);
    };
    while (isLocal() || find(taken, place))
        ++place.number;
    return place;
}

} // namespace

bool hasMask(const Settings &settings)
{
    const auto mask = settings.values.find("mask");
    return mask != settings.values.end() && !toText(mask->second).isEmpty();
}

bool isRawLook(const std::vector<Settings> &base)
{
    return find(base, {"input"}) != nullptr;
}

bool isSceneLook(const std::vector<Settings> &base)
{
    return std::ranges::any_of(base, [](const Settings &each) { return isOfStage(each.instance, Stage::Display); });
}

Preset::Preset(QString folder, const History &history) : m_folder(std::move(folder)), m_base(history.base())
{
    const Edit edit = history.edit();
    for (const Settings &settings : edit.all()) {
        const Settings *start = find(m_base, settings.instance);
        const bool switchesOff = start && start->enabled && !settings.enabled;
        if (switchesOff || (edit.isActive(settings.instance) && (!start || *start != settings)))
            m_settings.push_back(settings);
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

Preset Preset::read(const QString &path)
{
    return {QFileInfo(path).absolutePath(), readEditFile(path)};
}

Preset Preset::of(const History &history, const SourceInfo &source, const std::vector<Instance> &chosen)
{
    Preset preset(QFileInfo(source.path).absolutePath(), history);
    std::erase_if(preset.m_settings,
                  [&](const Settings &each) { return std::ranges::count(chosen, each.instance) == 0; });
    for (const Instance &instance : chosen)
        if (!find(preset.m_settings, instance))
            preset.m_defaults.push_back(instance);
    if (find(preset.m_settings, whiteBalance))
        preset.m_base.push_back(Edit().settingsFor(whiteBalance, source));
    return preset;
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

std::vector<Settings> Preset::stepsFor(const SourceInfo &source, const History &history) const
{
    const Edit edit = history.edit();
    std::vector<Settings> steps;
    for (const Settings &settings : m_settings) {
        if (std::optional<Settings> step = suitedTo(source, settings)) {
            step->instance = placeFor(*step, edit, steps);
            steps.push_back(*std::move(step));
        }
    }

    std::vector<Settings> defaults;
    for (const Instance &instance : m_defaults) {
        const Settings *present = find(edit.all(), instance);
        const Settings *start = find(history.base(), instance);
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
    steps.insert(steps.begin(), defaults.begin(), defaults.end());
    return steps;
}

void Preset::write(const QString &path) const
{
    SourceInfo place;
    place.path = QFileInfo(path).absoluteFilePath();
    std::vector<Settings> steps;
    steps.reserve(m_settings.size());
    for (const Settings &settings : m_settings)
        steps.push_back(relocated(settings, place));
    writeSidecar(path, {m_base, steps, int(steps.size())});
}

// Nothing if it has no meaning on this kind of photo.
std::optional<Settings> Preset::suitedTo(const SourceInfo &source, Settings settings) const
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    if (!type)
        return settings;
    const bool isOtherKind = isRawLook(m_base) != source.sensor.has_value();
    if (settings.instance == whiteBalance) {
        Settings asShot = type->defaults(source);
        if (const auto light = settings.values.find("preset");
            light != settings.values.end() && light->second == asShot.values.at("preset"))
            return asShot;
        // A finished picture has been balanced already, so its temperatures are not those of the scene.
        if (isOtherKind && !isRawLook(m_base))
            return shiftedBalance(settings, type->defaults({}), asShot);
        if (const Settings *from = find(m_base, whiteBalance); isOtherKind && from)
            return shiftedBalance(settings, *from, asShot);
    }
    if (type->stage == Stage::Raw && isOtherKind)
        return {};
    // A finished picture has its tone curve already. Only film takes that off first.
    if (type->stage == Stage::Display && type->id != "film" && isSceneLook(m_base) && !source.sceneReferred)
        return {};
    if (type->id == "lens")
        settings.values.erase("calibration");
    return completed(relocated(std::move(settings), source), *type, source);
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
