#pragma once

#include "pipeline/operators/curves/curve_input.h"
#include "ui/tools/input_picture.h"
#include "ui/tools/target_tool.h"
#include "ui/widgets/control.h"

namespace calotype {

class CurveEditor;

// The choice of a channel and the button for dragging on the picture, above the editor of that channel's curve.
class CurvesControl : public Control {
    Q_OBJECT

public:
    CurvesControl(const PanelContext &context, const Instance &instance, const Parameter &parameter);

    void present(const State &state) override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void showHistogram();
    void showTarget();

    CurveEditor *m_editor;
    InputPicture m_input;
    TargetTool m_tool;
    CurveInput m_levels;
    CurveSet m_set;
    int m_channel = 0;
};

} // namespace calotype
