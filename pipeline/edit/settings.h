#pragma once

#include "pipeline/core/hash.h"
#include "pipeline/edit/parameter.h"

#include <map>

namespace calotype {

// Names one use of an operator in an edit: `blur`, or `blur:2` for the second.
struct Instance {
    QString id;
    int number = 1;

    QString name() const { return number == 1 ? id : id + ':' + QString::number(number); }
    bool operator==(const Instance &) const = default;
};

// The parameter by which an instance uses one of its edit's masks.
inline constexpr QLatin1StringView maskKey("mask");

// All of one instance's state. Every value is spelt out, so that a later change of a default cannot alter an edit.
// Values that this version does not know are kept as text.
struct Settings {
    Instance instance;
    int version = 1;
    bool enabled = false;
    std::map<QString, Value> values{};

    QString maskId() const; // Empty if it takes effect everywhere.
    bool satisfies(const Condition &condition) const;
    Hash hash() const;
    bool operator==(const Settings &) const = default;
};

// A drag, or a run of nudges, changes a value many times but makes one step of the history.
enum class Gesture { Begins, Continues };

} // namespace calotype
