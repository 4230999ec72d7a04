#pragma once

#include "ui/crop/crop_tool.h"
#include "ui/panels/workspace.h"

#include <QFrame>

namespace calotype {

// Carries out the commands that crop, turn and flip, and shows their buttons while the crop tool is on.
class CropBar : public QFrame {
    Q_OBJECT

public:
    explicit CropBar(const Workspace &workspace);

private:
    QWidget *makeSize();
    QWidget *makeGuides();
    void connectCommands();
    void setCropping(bool cropping);

    Workspace m_workspace;
    CropTool m_tool;
};

} // namespace calotype
