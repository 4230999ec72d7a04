#pragma once

#include "ui/tools/panel_context.h"

#include <QWidget>

class QAction;
class QStackedWidget;

namespace calotype {

class OperatorList;
class RemovePanel;
class RetouchQueue;
class TabStrip;

// The strip of modes, over the panel of one. The canvas's tool says which that is, and with no mode's tool it is Edit.
class ToolsColumn : public QWidget {
    Q_OBJECT

public:
    explicit ToolsColumn(const PanelContext &context);

    OperatorList &tools() const { return *m_tools; }
    RetouchQueue &retouchQueue() const;

private:
    enum Mode { Edit, Crop, Masks, Remove };

    void addMode(QAction *action, QWidget *panel);
    void enter(int mode);
    void followTool();
    void markChanges();

    PanelContext m_context;
    TabStrip *m_strip;
    QStackedWidget *m_panels;
    OperatorList *m_tools;
    RemovePanel *m_remove;
    std::vector<QAction *> m_commands; // Of the modes after Edit.
};

} // namespace calotype
