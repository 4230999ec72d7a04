#include "ui/panels/special_controls.h"

#include "pipeline/edit/operator_type.h"
#include "ui/colour/auto_light_control.h"
#include "ui/colour/curves_control.h"
#include "ui/colour/grading_control.h"
#include "ui/crop/geometry_controls.h"
#include "ui/film/film_picker.h"
#include "ui/film/stock_plot.h"
#include "ui/masks/mask_control.h"
#include "ui/spots/spot_control.h"
#include "ui/tools/layer_control.h"
#include "ui/tools/white_balance_control.h"

namespace calotype {
namespace {

bool isFilmStock(const Instance &instance, const Parameter &parameter)
{
    return instance.id == "film" && parameter.key == "stock";
}

} // namespace

Control *controlFor(const Workspace &workspace, const Instance &instance, const Parameter &parameter)
{
    if (instance.id == "white_balance" && parameter.key == "preset")
        return new WhiteBalanceControl(workspace, parameter);
    if (instance.id == "composite" && parameter.key == "image")
        return new LayerControl(workspace, instance, parameter);
    if (instance.id == "crop" && parameter.key == "ratio")
        return cropControl(workspace, parameter);
    if (instance.id == "lens" && parameter.key == findOperatorType(instance.id)->parameters.front().key)
        return lensControl(workspace, parameter);
    if (isFilmStock(instance, parameter))
        return new FilmPicker(workspace, instance, parameter);
    if (instance == Instance{"exposure"} && parameter.key == "ev")
        return new AutoLightControl(workspace, instance, parameter);
    if (instance.id == "grading" && parameter.key == "balance")
        return new GradingControl(workspace.document, instance, parameter);
    if (parameter.form == "curves")
        return new CurvesControl(parameter);
    if (parameter.form == "mask")
        return new MaskControl(workspace, instance);
    if (parameter.form == "spots")
        return new SpotControl(workspace, instance);
    return Control::create(parameter);
}

Control *illustrationOf(const Instance &instance, const Parameter &parameter)
{
    return isFilmStock(instance, parameter) ? new StockPlot : nullptr;
}

} // namespace calotype
