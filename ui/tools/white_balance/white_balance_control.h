#pragma once

#include "ui/tools/panel_context.h"
#include "ui/tools/white_balance/grey_tool.h"
#include "ui/widgets/control.h"

namespace calotype {

// The list of presets, beside the button for picking a grey on the canvas.
class WhiteBalanceControl : public Control {
    Q_OBJECT

public:
    WhiteBalanceControl(const PanelContext &context, const Parameter &parameter);

    void present(const State &state) override { m_presets->present(state); }

private:
    Control *m_presets;
    GreyTool m_tool;
};

} // namespace calotype
