#pragma once

#include "pipeline/edit/step.h"

namespace calotype {

// One value for one operator instance, as in `exposure.ev=0.7` or `blur:2.enabled=false`.
struct Assignment {
    Instance instance;
    QString key;                // A parameter's, or "enabled".
    Value value;                // The path of a file is absolute.
    std::optional<Mask> mask{}; // For the key `mask`, unless the value is a mask's name.

    // Throws a usage error that gives the nearest names, the range or the options. A file must exist, and its path
    // is taken from the current folder.
    static Assignment parse(const QString &text);
};

// A mask under a name, as in `sky={"parts":[...]}`. With nothing after the sign, it deletes that mask.
struct MaskDefinition {
    QString name;
    std::optional<Mask> mask;

    // Throws a usage error. An image's path is taken from the current folder.
    static MaskDefinition parse(const QString &text);

    // Nothing if the edit has it already. Throws a usage error if there is no such mask to delete.
    std::optional<Step> stepFor(const Edit &edit) const;
};

// Throws a usage error that gives the nearest names if there is no such operator.
const OperatorType &operatorNamed(const QString &id);

// The steps that make the assignments on top of `edit`, one for each instance. Setting a parameter turns its operator
// on, unless one of the assignments switches it off. Throws a usage error if one names a mask that the edit lacks.
std::vector<Step> stepsFor(std::span<const Assignment> assignments, const Edit &edit, const SourceInfo &source);

// What to store for the value of a parameter. A path, taken from `folder`, becomes relative to the photo's folder.
Value storedValue(const Parameter &parameter, const Value &value, const QString &folder, const SourceInfo &source);

} // namespace calotype
