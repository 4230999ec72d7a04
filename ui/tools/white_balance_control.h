#pragma once

#include "ui/controls/control.h"
#include "ui/panels/workspace.h"
#include "ui/tools/grey_tool.h"

namespace calotype {

// The list of presets, beside the button for picking a grey on the canvas.
class WhiteBalanceControl : public Control {
    Q_OBJECT

public:
    WhiteBalanceControl(const Workspace &workspace, const Parameter &parameter);

    void present(const State &state) override { m_presets->present(state); }

private:
    Control *m_presets;
    GreyTool m_tool;
};

} // namespace calotype
