#pragma once

#include "pipeline/edit/history.h"

namespace calotype {

// What one action of the user's did: a step of a history, or a group of them.
struct HistoryEntry {
    QString title{};
    QString kind{};    // The same for entries that do the same thing, if to another value.
    QString details{}; // A line for each step of a group.
    int end = 0;       // The history's cursor after it.
};

// The entry that begins with that step. `edit` goes from what it is before the entry to what it is after.
HistoryEntry historyEntry(const History &history, int firstStep, Edit &edit, const Source &source);

} // namespace calotype
