#pragma once

#include "ui/editor/mode_panel.h"
#include "ui/tools/crop/crop_tool.h"

namespace calotype {

// The Crop mode: the ratio, straightening, turning and perspective. It carries out the commands that start the tool.
class CropPanel : public ModePanel {
    Q_OBJECT

public:
    explicit CropPanel(const PanelContext &context);

private:
    QWidget *makeGuides();
    QWidget *makeTurns();
    QWidget *makeUpright();
    QWidget *makeSize();
    void connectCommands();
    void setCropping(bool cropping);

    UprightTool m_upright;
    CropTool m_tool;
};

} // namespace calotype
