#pragma once

#include "ui/tools/masks/mask_tool.h"
#include "ui/widgets/control.h"

class QAbstractButton;
class QBoxLayout;
class QLabel;

namespace calotype {

class PartRow;
class SettingRows;

// Buttons that add parts to a mask, the list of them, the settings of the one being edited, and those of the whole.
class MaskControl : public Control {
    Q_OBJECT

public:
    // As for a MaskTool.
    MaskControl(const PanelContext &context, const Instance &instance);

    MaskTool &tool() { return m_tool; }

    // The tool follows the document itself, as it must also while the panel is folded.
    void present(const State &) override { refresh(); }

private:
    QBoxLayout *makeButtons();
    QAbstractButton *makeMoreButton();
    void addPartSettings();
    void addBrushSettings();
    void addMaskSettings();
    std::optional<MaskPart> editedPart(std::initializer_list<MaskPart::Shape> shapes) const;
    void refresh();

    MaskTool m_tool;
    QAbstractButton *m_overlay = nullptr;
    QBoxLayout *m_list;
    std::vector<PartRow *> m_parts;
    SettingRows *m_settings;
    QLabel *m_sharing;
    QLabel *m_hint; // What a mask is for, or how to place the part being edited.
};

} // namespace calotype
