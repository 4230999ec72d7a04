#pragma once

#include "ui/tools/crop/crop_tool.h"
#include "ui/tools/panel_context.h"

#include <QFrame>

#include <list>

class QBoxLayout;

namespace calotype {

// Carries out the commands that crop, turn and flip, and shows their buttons while the crop tool is on.
class CropBar : public QFrame {
    Q_OBJECT

public:
    explicit CropBar(const PanelContext &context);

private:
    QWidget *makeSlider(const QString &key, const QString &label);
    QBoxLayout *makeUpright();
    QWidget *makeSize();
    QWidget *makeGuides();
    void connectCommands();
    void setCropping(bool cropping);

    PanelContext m_context;
    std::list<Parameter> m_sliders; // Controls refer to their parameters, which must not move.
    UprightTool m_upright;
    CropTool m_tool;
};

} // namespace calotype
