#pragma once

#include "pipeline/edit/edit.h"
#include "pipeline/sidecar/lightroom/develop_settings.h"

namespace calotype::lightroom {

struct Geometry;

// Of the steps that a conversion makes.
inline constexpr QLatin1StringView groupName("Lightroom");

// Lightroom's settings as Calotype's.
struct Conversion {
    Edit changes{};          // Its settings have only the values that Lightroom's give.
    QStringList unmatched{}; // What has no equal here, by Lightroom's names.

    // Both throw if a value is damaged.
    static Conversion ofEdit(const DevelopSettings &settings, const Geometry &geometry, bool isRaw);
    // For any photo. It has every setting that the file names, at rest or not.
    static Conversion ofPreset(const DevelopSettings &settings);

    // The photo's edit, from its default look.
    Edit appliedTo(Edit look, const SourceInfo &source) const;

    // Switches the instance on. A number is held within the parameter's range.
    void set(const Instance &instance, const QString &key, Value value);
};

} // namespace calotype::lightroom
