#pragma once

#include "pipeline/edit/settings.h"
#include "ui/editor/mode_panel.h"

class QBoxLayout;
class QLabel;

namespace calotype {

class BusyIndicator;
class MaskControl;
class MaskSliders;
class MaskTool;
class OperatorPanel;

// The Masks mode: make or choose a mask, and then change what it covers.
class MasksPanel : public ModePanel {
    Q_OBJECT

public:
    explicit MasksPanel(const PanelContext &context);

private:
    QLayout *makeNewButtons();
    QWidget *makeStatus();
    QWidget *makeChosen();
    void addTool(const QString &operatorId);
    void setMode(bool isOn);
    void refresh();
    void showOtherTools(const std::vector<Instance> &wanted);

    MaskControl *m_parts;
    MaskTool &m_tool;
    MaskSliders *m_sliders;
    QWidget *m_status = nullptr;
    QLabel *m_statusText = nullptr;
    BusyIndicator *m_busy = nullptr;
    QWidget *m_cancel = nullptr;
    QWidget *m_chosen = nullptr; // All that belongs to the chosen mask.
    QBoxLayout *m_toolColumn = nullptr;
    std::vector<OperatorPanel *> m_panels;
};

} // namespace calotype
