#pragma once

#include "pipeline/edit/settings.h"
#include "ui/tools/panel_context.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace calotype {

class BusyIndicator;
class MaskControl;
class MaskSliders;
class MaskTool;
class OperatorPanel;

// The Masks mode, which takes the place of the tools: make or choose a mask, and then change what it covers.
class MasksPanel : public QWidget {
    Q_OBJECT

public:
    explicit MasksPanel(const PanelContext &context);

signals:
    void modeChanged(bool isOn);

private:
    QBoxLayout *makeHeader();
    QLayout *makeNewButtons();
    QWidget *makeStatus();
    QWidget *makeChosen();
    void addTool(const QString &operatorId);
    void setMode(bool isOn);
    void refresh();
    void showOtherTools(const std::vector<Instance> &wanted);

    PanelContext m_context;
    MaskControl *m_parts;
    MaskTool &m_tool;
    MaskSliders *m_sliders;
    QScrollArea *m_area;
    QWidget *m_status = nullptr;
    QLabel *m_statusText = nullptr;
    BusyIndicator *m_busy = nullptr;
    QWidget *m_cancel = nullptr;
    QWidget *m_chosen = nullptr; // All that belongs to the chosen mask.
    QBoxLayout *m_toolColumn = nullptr;
    std::vector<OperatorPanel *> m_panels;
};

} // namespace calotype
