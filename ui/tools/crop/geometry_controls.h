#pragma once

#include "ui/tools/panel_context.h"

namespace calotype {

class Control;
struct Parameter;

// The button that starts the crop tool, over the choice of a ratio.
Control *cropControl(const PanelContext &context, const Parameter &ratio);
// The name of the lens that was found, over a search for another.
Control *lensControl(const PanelContext &context, const Parameter &model);

} // namespace calotype
