#pragma once

#include "ui/tools/panel_context.h"

namespace calotype {

class Control;
struct Parameter;

// The name of the lens that was found, above a search box for choosing another.
Control *lensControl(const PanelContext &context, const Parameter &model);

} // namespace calotype
