#include "pipeline/sidecar/lightroom/conversion.h"

#include "pipeline/sidecar/lightroom/geometry.h"
#include "pipeline/sidecar/lightroom/panels.h"
#include "pipeline/sidecar/setting_sets.h"

namespace calotype::lightroom {

Conversion Conversion::ofEdit(const DevelopSettings &settings, const Geometry &geometry, bool isRaw)
{
    return convertPanels(settings, geometry, isRaw ? Target::Raw : Target::Picture);
}

Conversion Conversion::ofPreset(const DevelopSettings &settings)
{
    return convertPanels(settings, Geometry::statedIn(settings), Target::Preset);
}

Edit Conversion::appliedTo(Edit look, const SourceInfo &source) const
{
    for (const NamedMask &mask : changes.masks())
        look.setMask(mask);
    for (const Settings &given : changes.all()) {
        if (!given.enabled && !look.isActive(given.instance))
            continue;
        Settings settings = withoutIdleProfile(look.settingsFor(given.instance, source));
        settings.enabled = given.enabled;
        for (const auto &[key, value] : given.values)
            settings.values[key] = value;
        if (given.values.contains("preset"))
            findOperatorType(given.instance.id)->changed(settings, "preset", source);
        look.set(std::move(settings));
    }
    return look;
}

void Conversion::set(const Instance &instance, const QString &key, Value value)
{
    const OperatorType &type = *findOperatorType(instance.id);
    const Settings *present = changes.find(instance);
    Settings settings = present ? *present : Settings{instance, type.version};
    if (auto *number = std::get_if<double>(&value)) {
        const Range range = type.parameter(key)->range;
        *number = std::clamp(std::round(*number * 1e4) / 1e4 + 0.0, range.low, range.high); // The sum is never -0.
    }
    settings.enabled = true;
    settings.values[key] = std::move(value);
    changes.set(std::move(settings));
}

} // namespace calotype::lightroom
