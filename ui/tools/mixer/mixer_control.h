#pragma once

#include "ui/tools/input_picture.h"
#include "ui/tools/target_tool.h"
#include "ui/widgets/control.h"

class QBoxLayout;

namespace calotype {

class Slider;

// All of the colour mixer's sliders, eight at a time: those for hue, for saturation or for lightness.
class MixerControl : public Control {
    Q_OBJECT

public:
    MixerControl(const PanelContext &context, const Instance &instance);

    void present(const State &state) override;

private:
    // A slider that a drag on the picture moves, and how fast. The nearest colour's pace is 1.
    struct Pull {
        Slider *slider;
        double pace;
        double start;
    };

    void addQuantity(const Option &quantity, QBoxLayout &row);
    std::vector<Pull> pulls() const;
    void showTarget();
    void drag(double height, Gesture gesture);

    Document &m_document;
    Instance m_instance;
    InputPicture m_input;
    TargetTool m_tool;
    std::vector<std::vector<Slider *>> m_sliders; // By quantity and colour. Each is named as its parameter's key.
    std::size_t m_quantity = 0;
    std::vector<Pull> m_dragged;
};

// The control goes with the first of the mixer's parameters. For the others this is null.
Control *mixerControl(const PanelContext &context, const Instance &instance, const Parameter &parameter);

} // namespace calotype
