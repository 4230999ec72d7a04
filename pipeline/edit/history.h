#pragma once

#include "pipeline/edit/step.h"

namespace calotype {

// An edit to start from, a list of steps and a cursor. The steps before the cursor are in force. Copies share them.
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
    explicit History(Edit base, QList<Step> steps = {}, int cursor = 0, std::vector<Group> groups = {});
    // No steps, on the photo's default look.
    static History startFor(const Source &source);

    // The edit that the first step was made on. It is stored with the steps, and cannot be undone.
    const Edit &base() const { return m_base; }
    const QList<Step> &steps() const { return m_steps; }
    const std::vector<Group> &groups() const { return m_groups; }
    const Group *groupOf(int step) const; // Null if it stands alone.
    int cursor() const { return m_cursor; }

    Edit edit() const { return m_edit ? *m_edit : Edit(); }
    Edit editAt(int cursor) const;
    // `start`, with each instance and mask that one of the chosen steps in force sets, as the last of them leaves it.
    Edit replayedOn(Edit start, const std::function<bool(int step)> &isChosen) const;

    // Each drops the steps that were undone, and adds one.
    void push(const Step &step);
    void push(const Settings &settings);
    // The same for a group. With no steps it does nothing.
    void push(const std::vector<Step> &steps, const QString &name);

    void moveTo(int cursor); // Held within the steps.
    void undo();             // A step or a group.
    void redo();
    bool canUndo() const { return m_cursor > 0; }
    bool canRedo() const { return m_cursor < m_steps.size(); }
    // Leaves the same edit in the fewest steps.
    void compress();

    void setCalibration(const std::optional<RawCalibration> &calibration);
    // Takes the photo's present calibration, unless it has one that was made for this photo.
    void calibrateFor(const SourceInfo &source);

    bool operator==(const History &other) const;

private:
    void dropUndone();

    Edit m_base;
    QList<Step> m_steps;
    std::vector<Group> m_groups;
    int m_cursor = 0;
    std::shared_ptr<const Edit> m_edit; // At the cursor.
};

} // namespace calotype
