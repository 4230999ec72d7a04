#pragma once

#include "ui/tools/spots/spot_tool.h"
#include "ui/widgets/control.h"

class QAbstractButton;

namespace calotype {

class SettingRows;

// The button that activates the spot tool, above the settings of the selected spot or of the next.
class SpotControl : public Control {
    Q_OBJECT

public:
    SpotControl(const PanelContext &context, const Instance &instance);

    // The tool follows the document itself, as it must also while the panel is folded.
    void present(const State &) override { refresh(); }

private:
    void addSettings();
    void refresh();

    SpotTool m_tool;
    QAbstractButton *m_retouch;
    QAbstractButton *m_remove;
    SettingRows *m_settings;
};

} // namespace calotype
