#pragma once

#include "ui/widgets/control.h"

namespace calotype {

class CurveEditor;

// The choice of a channel, over the editor of its curve.
class CurvesControl : public Control {
    Q_OBJECT

public:
    explicit CurvesControl(const Parameter &parameter);

    void present(const State &state) override;

private:
    CurveEditor *m_editor;
};

} // namespace calotype
