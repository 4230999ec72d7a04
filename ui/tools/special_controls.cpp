#include "ui/tools/special_controls.h"

#include "pipeline/edit/operator_type.h"
#include "ui/tools/composite/layer_tool.h"
#include "ui/tools/crop/crop_control.h"
#include "ui/tools/curves/curves_control.h"
#include "ui/tools/film/film_picker.h"
#include "ui/tools/film/stock_plot.h"
#include "ui/tools/grading/grading_control.h"
#include "ui/tools/input/profile_control.h"
#include "ui/tools/lens/lens_control.h"
#include "ui/tools/light/auto_light_control.h"
#include "ui/tools/masks/mask_control.h"
#include "ui/tools/mixer/mixer_control.h"
#include "ui/tools/negative/calibration_control.h"
#include "ui/tools/white_balance/white_balance_control.h"

namespace calotype {

Control *controlFor(const PanelContext &context, const Instance &instance, const Parameter &parameter)
{
    using Form = Parameter::Form;
    switch (parameter.form) {
    case Form::Plain:
        break;
    case Form::Mixer:
        return mixerControl(context, instance, parameter);
    case Form::NegativeCalibration:
        return new CalibrationControl(context);
    case Form::Curves:
        return new CurvesControl(context, instance, parameter);
    case Form::Mask:
        return context.isInMasksMode ? nullptr : new MaskControl(context, instance);
    case Form::Spots:
        return nullptr;
    case Form::WhiteBalance:
        return new WhiteBalanceControl(context, parameter);
    case Form::AutoLight:
        // Further instances are local edits, which Auto does not set.
        if (instance.number == 1)
            return new AutoLightControl(context, instance, parameter);
        break;
    case Form::CropRatio:
        return new RatioPicker(context.document, parameter);
    case Form::LensProfile:
        return lensControl(context, parameter);
    case Form::FilmStock:
        return new FilmPicker(context, instance, parameter);
    case Form::TintWheels:
        return new GradingControl(context.document, instance, parameter);
    case Form::InputProfile:
        return new InputProfileControl(context.document, parameter);
    case Form::Layer:
        return new LayerControl(context, instance, parameter);
    }
    return Control::create(parameter);
}

Control *illustrationOf(const Parameter &parameter)
{
    return parameter.form == Parameter::Form::FilmStock ? new StockPlot : nullptr;
}

} // namespace calotype
