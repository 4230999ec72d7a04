#pragma once

#include "ui/tools/panel_context.h"

namespace calotype {

class Control;
struct Parameter;

// For the lens's model, the name of the lens that was found, above a search box for choosing another. For the switch of
// the built-in corrections and the amount of fringes, the usual control, with what the photo has.
Control *lensControl(const PanelContext &context, const Parameter &parameter);

} // namespace calotype
