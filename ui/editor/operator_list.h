#pragma once

#include "ui/editor/tool_groups.h"
#include "ui/tools/panel_context.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace calotype {

class ColumnArea;
class FoundCommands;
class OperatorPanel;
class RenderingChooser;
class TabStrip;

// The Edit mode: the panels of one group of tools under the groups' tabs, or else what a search has found in all.
class OperatorList : public QWidget {
    Q_OBJECT

public:
    explicit OperatorList(const PanelContext &context, QWidget *parent = nullptr);

    // Turns to the tab that has this operator.
    void showGroupOf(const QString &operatorId);
    bool hasChanges() const;
    bool isSearching() const { return !m_searchBar->isHidden(); }
    void endSearch();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void makeTabs();
    void makeSearchBar();
    int groupOf(const QString &operatorId) const;
    // Further instances that are new start unfolded if the user has just made them.
    void refresh(bool unfoldsNew);
    void insertPanel(OperatorPanel *panel, int index);
    void showGroup();
    void setSearching(bool isSearching);
    void search();
    void showFound();
    void goToFound();
    void orderFocus();

    PanelContext m_context;
    Document &m_document = m_context.document;
    std::vector<ToolGroup> m_groups = toolGroups();
    TabStrip *m_tabs;
    QWidget *m_searchBar; // It takes their place.
    QLineEdit *m_search;
    ColumnArea *m_area;
    RenderingChooser *m_rendering;
    FoundCommands *m_commands;
    QWidget *m_nothingFound;
    std::vector<QWidget *> m_headings; // One for each group, over what a search has found in it.
    std::vector<OperatorPanel *> m_panels;
    QString m_words;                     // Of the search that is shown.
    QPointer<OperatorPanel> m_bestFound; // Its best panel, unless a command is as good.
    QTimer m_pause;                      // Delays the search until typing pauses.
};

} // namespace calotype
