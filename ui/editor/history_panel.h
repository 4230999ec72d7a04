#pragma once

#include "ui/editor/history_entries.h"
#include "ui/widgets/section.h"

#include <set>

class QListWidget;

namespace calotype {

class Actions;
class Document;
class UndoStack;

// A row for the photo as it was opened, and one for each step or group. A run of like ones has one row, which opens to
// show them all. The row that is chosen is the history's cursor.
class HistoryPanel : public Section {
    Q_OBJECT

public:
    HistoryPanel(Document &document, UndoStack &undoStack, const Actions &actions);

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Row {
        int entry = 0; // For a run's own row, its last.
        int run = -1;  // The first entry of the run that it is in, or stands for.
        int count = 0; // Only a run's own row has one.
        bool isOpen = false;

        bool isHeading() const { return count > 0 && isOpen; }
    };

    void refresh();
    void readEntries();
    std::vector<Row> rows(int revealed);
    void showRow(int index);
    // False if the row is in no run.
    bool toggleRunAt(int index);

    Document &m_document;
    QListWidget *m_list;
    History m_listed; // What the entries stand for. Describing a step is too slow to repeat during a drag.
    std::vector<HistoryEntry> m_entries;
    std::vector<Row> m_rows;
    std::set<int> m_openRuns;
};

} // namespace calotype
