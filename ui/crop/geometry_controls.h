#pragma once

#include "ui/panels/workspace.h"

namespace calotype {

class Control;
struct Parameter;

// The button that starts the crop tool, over the choice of a ratio.
Control *cropControl(const Workspace &workspace, const Parameter &ratio);
// The name of the lens that was found, over a search for another.
Control *lensControl(const Workspace &workspace, const Parameter &model);

} // namespace calotype
