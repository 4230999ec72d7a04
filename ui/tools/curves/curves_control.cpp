#include "ui/tools/curves/curves_control.h"

#include "pipeline/core/error.h"
#include "ui/tools/curves/curve_editor.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>
#include <QToolButton>

namespace calotype {

CurvesControl::CurvesControl(const PanelContext &context, const Instance &instance, const Parameter &parameter)
    : m_editor(new CurveEditor), m_input(context, instance), m_tool(context.canvas, m_input)
{
    setObjectName(parameter.key);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 3, Slider::inset, 0);
    row->setSpacing(2);
    column->addLayout(row);

    const QStringList names{tr("RGB"), tr("Red"), tr("Green"), tr("Blue")};
    for (int channel = 0; channel < names.size(); ++channel) {
        auto *button = new QToolButton;
        button->setObjectName("channel" + QString::number(channel));
        button->setText(names[channel]);
        button->setAccessibleName(names[channel]);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(channel == 0);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, 1);
        connect(button, &QToolButton::toggled, this, [this, channel](bool on) {
            if (!on)
                return;
            m_channel = channel;
            m_editor->setChannel(channel);
            showHistogram();
            showTarget();
        });
    }
    if (!context.isInMasksMode)
        row->addWidget(m_tool.makeButton(
            tr("Drag up or down on the picture to change the tone that is under the pointer. Escape ends")));
    column->addWidget(m_editor);

    connect(m_editor, &CurveEditor::edited, this,
            [this](const CurveSet &set, Gesture gesture) { emit edited(set.toJson(), gesture); });
    connect(&m_input, &InputPicture::rendered, this, [this] {
        m_levels = CurveInput(m_input.pixels());
        showHistogram();
    });
    connect(&m_tool, &TargetTool::colourChanged, this, &CurvesControl::showTarget);
    connect(&m_tool, &TargetTool::dragged, this, [this](double height, Gesture gesture) {
        constexpr double pixelsFromBlackToWhite = 800;
        m_editor->raiseTarget(height / pixelsFromBlackToWhite, gesture);
    });
}

void CurvesControl::present(const State &state)
{
    // Curves that cannot be read show as straight. The operator says what is wrong with them.
    CurveSet set;
    failureOf([&] { set = CurveSet::parse(toText(state.value)); });
    m_editor->present(set, state.isActive);
    if (std::exchange(m_set, set).curves[0] != set.curves[0] && m_channel != 0)
        showHistogram();
    showTarget();
}

void CurvesControl::showEvent(QShowEvent *)
{
    m_input.setWanted(true);
}

void CurvesControl::hideEvent(QHideEvent *)
{
    m_input.setWanted(false);
}

void CurvesControl::showHistogram()
{
    m_editor->setHistogram(m_levels.histogram(m_set, m_channel));
}

void CurvesControl::showTarget()
{
    const std::optional<Vector3> &colour = m_tool.colour();
    m_editor->setTarget(colour ? std::optional(CurveInput::placeOf(*colour, m_set, m_channel)) : std::nullopt);
    m_tool.setCaption(m_editor->readOut());
}

} // namespace calotype
