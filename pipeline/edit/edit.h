#pragma once

#include "pipeline/edit/operator_type.h"

namespace calotype {

// The state of every operator instance that has been set. It is a value: workers get their own copy.
class Edit {
public:
    void set(const Settings &settings);

    // In the order in which they were last set.
    const std::vector<Settings> &all() const { return m_settings; }
    // Whether it takes part in rendering. Of the display transforms that are on, only the last one set does.
    bool isActive(const Instance &instance) const;
    // What to show for, and start a change of, an instance of a known operator; `enabled` is isActive().
    Settings settingsFor(const Instance &instance, const SourceInfo &source) const;
    // The same after the user sets one parameter, which also turns the operator on.
    Settings changed(const Instance &instance, const QString &key, const Value &value, const SourceInfo &source) const;

    Hash hash() const;

    bool operator==(const Edit &) const = default;

private:
    std::vector<Settings> m_settings;
};

} // namespace calotype
