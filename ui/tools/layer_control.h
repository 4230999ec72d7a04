#pragma once

#include "ui/controls/control.h"
#include "ui/panels/workspace.h"
#include "ui/tools/layer_tool.h"

class QAbstractButton;

namespace calotype {

// The choice of a layer's file, over the button that puts its handles on the canvas.
class LayerControl : public Control {
    Q_OBJECT

public:
    LayerControl(const Workspace &workspace, const Instance &instance, const Parameter &parameter);

    void present(const State &state) override;

private:
    Control *m_file;
    QAbstractButton *m_place;
    LayerTool m_tool;
};

} // namespace calotype
