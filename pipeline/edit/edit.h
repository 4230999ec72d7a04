#pragma once

#include "pipeline/edit/calibration.h"
#include "pipeline/edit/mask.h"
#include "pipeline/edit/operator_type.h"

namespace calotype {

// The state of every operator instance that has been set, and the masks that they use. It is a value: workers get
// their own copy.
class Edit {
public:
    Edit() = default;
    explicit Edit(const std::vector<Settings> &settings);

    // In the order in which they were last set.
    const std::vector<Settings> &all() const { return m_settings; }
    const Settings *find(const Instance &instance) const; // Null if it has not been set.
    // Whether it takes part in rendering. Of the display transforms that are on, only the last one set does.
    bool isActive(const Instance &instance) const;
    // What to show for, and start a change of, an instance of a known operator; `enabled` is isActive().
    Settings settingsFor(const Instance &instance, const SourceInfo &source) const;
    // The same after the user sets one parameter, which also turns the operator on.
    Settings changed(const Instance &instance, const QString &key, const Value &value, const SourceInfo &source) const;

    // Each also drops an unnamed mask that it leaves unused.
    void set(Settings settings);
    void remove(const Instance &instance);
    // The same edit with only some of its instances.
    Edit filtered(const std::function<bool(const Settings &)> &keeps) const;

    // In the order of their ids.
    const std::vector<NamedMask> &masks() const { return m_masks; }
    // Each is null if there is none.
    const NamedMask *mask(const QString &id) const;
    const NamedMask *maskTitled(const QString &title) const;
    const NamedMask *maskOf(const Instance &instance) const;
    std::vector<Instance> usersOf(const QString &maskId) const;
    // Whether it belongs to one instance: it has no name and no other user.
    bool isOwnMask(const NamedMask &mask) const { return mask.name.isEmpty() && usersOf(mask.id).size() == 1; }

    // `mask` with a group in place of each part that is another of the edit's masks. Throws a usage error if one is
    // missing or a part of itself, or if the whole is too large.
    Mask resolved(Mask mask) const;

    // Makes a mask, or replaces the one with its id.
    void setMask(NamedMask mask);
    // The same in place, which costs only the change. A new mask is empty but for its id.
    NamedMask &maskToChange(const QString &id);
    // Its users are switched off, since without it they would change the whole picture. Masks that have it as a part
    // get a copy.
    void removeMask(const QString &id);
    // `wanted`, with a number after it if a mask has that as its id or name.
    QString unusedMaskId(const QString &wanted) const;
    // As set(), with a mask that is this instance's alone. One with no parts is none.
    void setWithMask(Settings settings, const Mask &mask);
    // As set(), for an instance of another state of the same edit. Its mask comes along.
    void copyFrom(const Edit &other, const Instance &instance);

    const std::optional<RawCalibration> &calibration() const { return m_calibration; }
    void setCalibration(std::optional<RawCalibration> calibration) { m_calibration = std::move(calibration); }

    Assets assets() const;
    Hash hash() const;

    bool operator==(const Edit &) const = default;

private:
    void dropIfUnused(const QString &maskId);

    std::vector<Settings> m_settings;
    std::vector<NamedMask> m_masks;
    std::optional<RawCalibration> m_calibration;
};

// Whether one instance of a known operator is processed before another.
bool runsBefore(const Instance &one, const Instance &other);

} // namespace calotype
