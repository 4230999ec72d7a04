#include "ui/tools/special_controls.h"

#include "pipeline/edit/operator_type.h"
#include "ui/tools/composite/layer_control.h"
#include "ui/tools/crop/geometry_controls.h"
#include "ui/tools/curves/curves_control.h"
#include "ui/tools/film/film_picker.h"
#include "ui/tools/film/stock_plot.h"
#include "ui/tools/grading/grading_control.h"
#include "ui/tools/light/auto_light_control.h"
#include "ui/tools/masks/mask_control.h"
#include "ui/tools/spots/spot_control.h"
#include "ui/tools/white_balance/white_balance_control.h"

namespace calotype {
namespace {

bool isFilmStock(const Instance &instance, const Parameter &parameter)
{
    return instance.id == "film" && parameter.key == "stock";
}

} // namespace

Control *controlFor(const PanelContext &context, const Instance &instance, const Parameter &parameter)
{
    if (instance.id == "white_balance" && parameter.key == "preset")
        return new WhiteBalanceControl(context, parameter);
    if (instance.id == "composite" && parameter.key == "image")
        return new LayerControl(context, instance, parameter);
    if (instance.id == "crop" && parameter.key == "ratio")
        return cropControl(context, parameter);
    if (instance.id == "lens" && parameter.key == findOperatorType(instance.id)->parameters.front().key)
        return lensControl(context, parameter);
    if (isFilmStock(instance, parameter))
        return new FilmPicker(context, instance, parameter);
    if (instance == Instance{"exposure"} && parameter.key == "ev")
        return new AutoLightControl(context, instance, parameter);
    if (instance.id == "grading" && parameter.key == "balance")
        return new GradingControl(context.document, instance, parameter);
    if (parameter.form == "curves")
        return new CurvesControl(parameter);
    if (parameter.form == "mask")
        return new MaskControl(context, instance);
    if (parameter.form == "spots")
        return new SpotControl(context, instance);
    return Control::create(parameter);
}

Control *illustrationOf(const Instance &instance, const Parameter &parameter)
{
    return isFilmStock(instance, parameter) ? new StockPlot : nullptr;
}

} // namespace calotype
