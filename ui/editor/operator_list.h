#pragma once

#include "ui/editor/tool_groups.h"
#include "ui/tools/panel_context.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QScrollArea;
class QVBoxLayout;

namespace calotype {

class OperatorPanel;

// The panels of all operators, in working order, under a box that finds them.
class OperatorList : public QWidget {
    Q_OBJECT

public:
    explicit OperatorList(const PanelContext &context, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *makeSearchBox();
    // Further instances that are new start unfolded if the user has just made them.
    void refresh(bool unfoldsNew);
    void insertPanel(const Instance &instance, int index);
    void search();
    void goToFound();
    void reveal(const OperatorPanel &panel);
    void orderFocus();

    PanelContext m_context;
    Document &m_document = m_context.document;
    std::vector<ToolGroup> m_groups = toolGroups();
    QLineEdit *m_search;
    QScrollArea *m_area;
    QVBoxLayout *m_column;
    QWidget *m_nothingFound;
    std::vector<QWidget *> m_headings; // One for each group.
    std::vector<OperatorPanel *> m_panels;
    QTimer m_pause; // Delays the search until typing pauses.
};

} // namespace calotype
