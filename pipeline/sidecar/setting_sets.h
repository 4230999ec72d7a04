#pragma once

#include "pipeline/edit/operator_type.h"

namespace calotype {

// The least that goes from one photo to another: a parameter, or those that only make sense together, such as a film
// and its paper.
struct SettingSet {
    QString label;
    QStringList keys; // The first names the set.
    bool hasHidden = false;

    // Values that either lacks count as the same.
    bool differs(const Settings &one, const Settings &other) const;
};

// In the order of the operator's table. A mask is in none, nor is what is only measured.
std::vector<SettingSet> settingSetsOf(const OperatorType &type);
// For setting only some of a tool's values. If Lens is off, a correction by hand must not bring the profile with it.
Settings withoutIdleProfile(Settings settings);

// Whether switching it on changes nothing until a setting is moved. With any other, the defaults are part of the look.
bool startsNeutral(const OperatorType &type);

} // namespace calotype
