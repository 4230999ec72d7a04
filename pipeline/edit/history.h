#pragma once

#include "pipeline/edit/edit.h"

namespace calotype {

// A list of steps and a cursor. Each step sets one operator instance; those before the cursor are in force.
class History {
public:
    // Steps that were made at once, as by a preset, and are undone at once.
    struct Group {
        int first = 0;
        int count = 0;
        QString name{};

        int end() const { return first + count; }
        bool operator==(const Group &) const = default;
    };

    History() = default;
    History(std::vector<Settings> base, std::vector<Settings> steps, int cursor, std::vector<Group> groups = {});
    // No steps, on the photo's default look.
    static History startFor(const Source &source);

    // The look that the first step was made on. It is stored with the steps, and cannot be undone.
    const std::vector<Settings> &base() const { return m_base; }
    const std::vector<Settings> &steps() const { return m_steps; }
    const std::vector<Group> &groups() const { return m_groups; }
    const Group *groupOf(int step) const; // Null if it stands alone.
    int cursor() const { return m_cursor; }

    Edit edit() const { return editAt(m_cursor); }
    Edit editAt(int cursor) const;

    // Drops the steps that were undone, and adds one.
    void push(const Settings &settings);
    // The same for a group. With no steps it does nothing.
    void push(const std::vector<Settings> &steps, const QString &name);
    // Replaces the last step in force, as a drag goes on.
    void amend(const Settings &settings);
    void moveTo(int cursor); // Held within the steps.
    void undo();             // A step or a group.
    void redo();
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < std::ssize(m_steps); }
    // Leaves the same edit in the fewest steps.
    void compress();

    // What a step changed, in a few words for the user. With the photo, an operator's first step is told from the
    // values that it starts with there.
    QString describe(int step, const SourceInfo *source = nullptr) const;

    bool operator==(const History &) const = default;

private:
    void dropUndone();

    std::vector<Settings> m_base;
    std::vector<Settings> m_steps;
    std::vector<Group> m_groups;
    int m_cursor = 0;
};

// Those of `steps` that change something when they are made on `edit`, in order.
std::vector<Settings> effectiveSteps(Edit edit, const std::vector<Settings> &steps);
// The steps that make `from` render as `to` does.
std::vector<Settings> stepsBetween(const Edit &from, const Edit &to, const SourceInfo &source);

} // namespace calotype
