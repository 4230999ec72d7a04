#pragma once

#include "ui/tools/composite/layer_tool.h"
#include "ui/tools/panel_context.h"
#include "ui/widgets/control.h"

class QAbstractButton;

namespace calotype {

// The choice of a layer's file, over the button that puts its handles on the canvas.
class LayerControl : public Control {
    Q_OBJECT

public:
    LayerControl(const PanelContext &context, const Instance &instance, const Parameter &parameter);

    void present(const State &state) override;

private:
    Control *m_file;
    QAbstractButton *m_place;
    LayerTool m_tool;
};

} // namespace calotype
