#pragma once

#include "ui/editor/mode_panel.h"
#include "ui/tools/spots/spot_tool.h"

namespace calotype {

// The Remove mode: the brush's settings, and dust. It carries out the commands that remove things.
class RemovePanel : public ModePanel {
    Q_OBJECT

public:
    explicit RemovePanel(const PanelContext &context);

    RetouchQueue &queue() { return m_tool.queue(); }

private:
    QWidget *makeMethods();
    QWidget *makeSettings();
    QWidget *makeButtons();
    void makeStatus();
    void connectCommands();

    SpotTool m_tool;
};

} // namespace calotype
