#pragma once

#include "pipeline/edit/edit.h"

namespace calotype {

// A list of steps and a cursor. Each step sets one operator instance; those before the cursor are in force.
class History {
public:
    History() = default;
    History(std::vector<Settings> base, std::vector<Settings> steps, int cursor);
    // No steps, on the photo's default look.
    static History startFor(const Source &source);

    // The look that the first step was made on. It is stored with the steps, and cannot be undone.
    const std::vector<Settings> &base() const { return m_base; }
    const std::vector<Settings> &steps() const { return m_steps; }
    int cursor() const { return m_cursor; }

    Edit edit() const { return editAt(m_cursor); }
    Edit editAt(int cursor) const;

    // Drops the steps that were undone, and adds one.
    void push(const Settings &settings);
    // Replaces the last step in force, as a drag goes on.
    void amend(const Settings &settings);
    void moveTo(int cursor); // Held within the steps.
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < std::ssize(m_steps); }
    // Leaves the same edit in the fewest steps.
    void compress();

    // What a step changed, in a few words for the user.
    QString describe(int step) const;

    bool operator==(const History &) const = default;

private:
    std::vector<Settings> m_base;
    std::vector<Settings> m_steps;
    int m_cursor = 0;
};

} // namespace calotype
