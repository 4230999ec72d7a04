#pragma once

#include "pipeline/edit/history.h"
#include "pipeline/metadata/xmp.h"

namespace calotype {

// A list of steps as an XMP array, as docs/sidecar.md gives it.
struct StepList {
    std::vector<Settings> steps{};
    std::vector<History::Group> groups{};

    // Of the array `name` in `structure`. Some programs drop an empty array when they rewrite a file, so one that is
    // absent is empty.
    static StepList in(const XmpValue &structure, const QString &name);
    XmpValue toXmp(const QString &name) const;
};

XmpValue simpleXmp(const QString &name, const Value &value);
// Each throws if the field is missing or wrong.
const XmpValue &requiredField(const XmpValue &structure, const QString &name);
int integerField(const XmpValue &structure, const QString &name, int low, int high = std::numeric_limits<int>::max());

} // namespace calotype
