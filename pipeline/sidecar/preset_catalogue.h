#pragma once

#include <QString>

#include <vector>

namespace calotype {

struct BuiltInPreset {
    QString name; // The same in every language.
    QString group;
    QString label;
    QString description;

    QString path() const { return ":/presets/" + name + ".xmp"; }
};

// In the order in which they are shown, group by group.
std::vector<BuiltInPreset> builtInPresets();

} // namespace calotype
