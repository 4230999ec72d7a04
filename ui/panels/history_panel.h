#pragma once

#include "pipeline/edit/settings.h"

#include <QWidget>

class QListWidget;

namespace calotype {

class Actions;
class Document;

// The steps, after a row for the photo as it was opened. The row that is chosen is the history's cursor.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    HistoryPanel(Document &document, const Actions &actions, QWidget *parent = nullptr);

private:
    void refresh();

    Document &m_document;
    QListWidget *m_list;
    std::vector<Settings> m_listed; // The steps that have rows. Describing one is too slow to repeat during a drag.
};

} // namespace calotype
