#include "ui/panels/special_controls.h"

#include "ui/tools/layer_control.h"

namespace calotype {

Control *controlFor(const Workspace &workspace, const Instance &instance, const Parameter &parameter)
{
    if (instance.id == "composite" && parameter.key == "image")
        return new LayerControl(workspace, instance, parameter);
    return Control::create(parameter);
}

} // namespace calotype
