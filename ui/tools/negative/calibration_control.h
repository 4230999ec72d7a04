#pragma once

#include "ui/tools/panel_context.h"
#include "ui/tools/white_balance/grey_tool.h"
#include "ui/widgets/control.h"

class QLabel;

namespace calotype {

// Shows the negative itself, for one click or drag on its unexposed film.
class BaseTool : public GreyTool {
    Q_OBJECT

public:
    explicit BaseTool(Document &document);

    void release() override { emit ended(); }
    Edit shown(const Edit &edit) const override;
};

// Says where a negative's calibration comes from, with buttons to pick its base and to take it from this frame.
class CalibrationControl : public Control {
    Q_OBJECT

public:
    explicit CalibrationControl(const PanelContext &context);

    void present(const State &state) override;

private:
    QString origin() const;

    Document &m_document;
    QLabel *m_status;
    BaseTool m_tool;
};

} // namespace calotype
