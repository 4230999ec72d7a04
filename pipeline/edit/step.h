#pragma once

#include "pipeline/edit/edit.h"

#include <QList>
#include <QMap>

namespace calotype {

// A change to a long text: its first and last characters stay, and `text` goes between them.
struct Splice {
    int keepFirst = 0;
    QString text{};
    int keepLast = 0;

    // Nothing unless it saves much, and XML can hold it.
    static std::optional<Splice> between(const QString &before, const QString &after);
    void applyTo(QString &value) const;

    bool operator==(const Splice &) const = default;
};

// Makes, changes, renames or deletes a mask.
struct MaskChange {
    // The mask as it is to be, but with only the parts that go between the first and last ones that stay.
    NamedMask target{};
    int keepFirst = 0;
    int keepLast = 0;
    // So many strokes of the first part that is replaced come before those of the part that replaces it.
    int keepStrokes = 0;
    bool deletes = false;

    // Either may be null.
    static MaskChange between(const NamedMask *before, const NamedMask *after);
    // Whether the mask, which may be null, has all that is to stay.
    bool fits(const NamedMask *mask) const;

    bool operator==(const MaskChange &) const = default;
};

// One change to an edit: it sets or removes an instance, changes masks, or both. It holds only what differs, and its
// copies share that.
struct Step {
    Instance instance{}; // With no id if only masks change.
    bool removes = false;
    int version = 1;
    bool enabled = false;
    bool replaces = false; // The instance's other values go too.
    QMap<QString, Value> values{};
    QMap<QString, Splice> splices{};
    QList<MaskChange> masks{};

    // Makes one instance, and all the masks, what they are in `after`.
    static Step between(const Edit &before, const Edit &after, const Instance &instance = {});
    // Makes an instance's settings those given. `before` is null if it had none.
    static Step between(const Settings *before, const Settings &after);

    bool hasInstance() const { return !instance.id.isEmpty(); }
    // Its own, and the users of the masks that it deletes.
    std::vector<Instance> instancesChangedIn(const Edit &edit) const;
    void applyTo(Edit &edit) const;

    bool operator==(const Step &) const = default;
};

// The steps that make `from` render as `to` does, and give it the same masks: at most one for each instance.
std::vector<Step> stepsBetween(Edit from, const Edit &to);

// What a step changes in an edit, in a few words for the user. With the photo, an operator's first step is compared
// with the values that it starts with there.
QString describe(const Step &step, const Edit &before, const SourceInfo *source = nullptr);

} // namespace calotype
