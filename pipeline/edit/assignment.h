#pragma once

#include "pipeline/edit/edit.h"

namespace calotype {

// One value for one operator instance, as in `exposure.ev=0.7` or `blur:2.enabled=false`.
struct Assignment {
    Instance instance;
    QString key; // A parameter's, or "enabled".
    Value value; // The path of a file is absolute.

    // Throws a usage error that gives the nearest names, the range or the options. A file must exist, and its path
    // is taken from the current folder.
    static Assignment parse(const QString &text);
};

// Throws a usage error that gives the nearest names if there is no such operator.
const OperatorType &operatorNamed(const QString &id);

// The steps that make the assignments on top of `edit`, one for each instance. Setting a parameter turns its operator
// on, unless one of the assignments switches it off.
std::vector<Settings> stepsFor(std::span<const Assignment> assignments, Edit edit, const SourceInfo &source);

// What to store for the value of a parameter. A path, taken from `folder`, becomes relative to the photo's folder.
Value storedValue(const Parameter &parameter, const Value &value, const QString &folder, const SourceInfo &source);

} // namespace calotype
