#pragma once

#include "pipeline/io/source.h"
#include "pipeline/library/turns.h"
#include "pipeline/sidecar/preset.h"

#include <stop_token>

namespace calotype {

class Engine;

namespace local {
struct Retouching;
}

struct PhotoToMeasure {
    Engine &engine;
    QString path;
    Edit edit;
    std::function<SourcePointer()> pixels; // It may have to decode them.
    std::stop_token stop{};
};

// What to make of any photo's edit, as one group of its history.
struct Recipe {
    using Result = std::function<Edit(const History &, const SourceInfo &)>;

    QString name; // The group's.
    Result result;
    bool changesUnedited = true;
    bool overwrites = true;    // If not, it only adds to whatever the edit has.
    bool groupsOneStep = true; // If not, a single step stands by itself, and so says what it changes.
    // For one that has to look at each photo: what takes the place of `result` there. It runs in the background.
    std::function<Result(const PhotoToMeasure &)> measure{};

    static Recipe paste(const Preset &settings);
    static Recipe reset();
    // In place of what earlier presets have set, unless it is to go on top. What the user has set since stays.
    static Recipe preset(const QString &name, const Preset &preset, bool onTop, double amount = 1);
    static Recipe noPreset();
    // For strokes that were still being searched for when their photo was left.
    static Recipe retouch(const std::function<void(local::Retouching &)> &change);
    static Recipe turn(Turn turn);
    static Recipe autoLight();
    // To the photo at `path`.
    static Recipe matchExposure(const QString &path, const std::optional<History> &history);
    // For what sameChange() gives.
    static Recipe inStep(const std::optional<Result> &change);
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
