#pragma once

#include "ui/tools/panel_context.h"
#include "ui/widgets/control.h"

namespace calotype {

// The panel's button for the Remove tool, whose settings are in the RemoveBar.
class SpotControl : public Control {
    Q_OBJECT

public:
    SpotControl(const PanelContext &context, const Parameter &parameter);

    void present(const State &) override {}
};

} // namespace calotype
