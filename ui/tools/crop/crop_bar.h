#pragma once

#include "ui/tools/crop/crop_tool.h"
#include "ui/tools/panel_context.h"

#include <QFrame>

class QBoxLayout;

namespace calotype {

// Carries out the commands that crop, turn and flip, and shows their buttons while the crop tool is on.
class CropBar : public QFrame {
    Q_OBJECT

public:
    explicit CropBar(const PanelContext &context);

private:
    QWidget *makeSlider(const QString &key);
    QBoxLayout *makeUpright();
    QWidget *makeSize();
    QWidget *makeGuides();
    void connectCommands();
    void setCropping(bool cropping);

    PanelContext m_context;
    UprightTool m_upright;
    CropTool m_tool;
};

} // namespace calotype
