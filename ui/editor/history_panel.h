#pragma once

#include "pipeline/edit/history.h"
#include "ui/widgets/section.h"

class QListWidget;

namespace calotype {

class Actions;
class Document;

// A row for the photo as it was opened, and one for each step or group. The row that is chosen is the history's cursor.
class HistoryPanel : public Section {
    Q_OBJECT

public:
    HistoryPanel(Document &document, const Actions &actions);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    // `edit` goes from what it is before the row to what it is after.
    void addRow(int firstStep, Edit &edit);
    int cursorOf(int row) const;

    Document &m_document;
    QListWidget *m_list;
    History m_listed; // What the rows stand for. Describing a step is too slow to repeat during a drag.
};

} // namespace calotype
