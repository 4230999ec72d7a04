#pragma once

#include "pipeline/sidecar/preset.h"

namespace calotype {

namespace local {
struct Retouching;
}

// What to make of any photo's edit, as one group of its history.
struct Recipe {
    QString name; // The group's.
    std::function<Edit(const History &, const SourceInfo &)> result;
    bool changesUnedited = true;
    bool overwrites = true; // If not, it only adds to whatever the edit has.

    static Recipe paste(const Preset &settings);
    static Recipe reset();
    // In place of what earlier presets have set, unless it is to go on top. What the user has set since stays.
    static Recipe preset(const QString &name, const Preset &preset, bool onTop);
    static Recipe noPreset();
    // For strokes that were still being searched for when their photo was left.
    static Recipe retouch(const std::function<void(local::Retouching &)> &change);
};

// The name of the last preset in force; empty if there is none.
QString presetIn(const History &history);
// The name of the group that goes back to a snapshot.
QString snapshotGroup(const QString &name);
// The same for a mask and its tools.
QString maskDuplicationGroup(const QString &name);
QString maskDeletionGroup(const QString &name);
// Groups' names are stored in English. This is in the user's language.
QString titleOfGroup(const QString &group);

} // namespace calotype
