#pragma once

#include "ui/tools/panel_context.h"

// The few places where a panel has more than its operator's table gives.
namespace calotype {

class Control;
struct Instance;
struct Parameter;

// The control for the parameter's form. Null for what is edited elsewhere, as on the picture.
Control *controlFor(const PanelContext &context, const Instance &instance, const Parameter &parameter);
// What shows more about a parameter, below the main controls. Mostly null.
Control *illustrationOf(const Parameter &parameter);

} // namespace calotype
