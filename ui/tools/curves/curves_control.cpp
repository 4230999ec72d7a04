#include "ui/tools/curves/curves_control.h"

#include "pipeline/core/error.h"
#include "ui/tools/curves/curve_editor.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>
#include <QToolButton>

namespace calotype {

CurvesControl::CurvesControl(const Parameter &parameter) : m_editor(new CurveEditor)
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
            if (on)
                m_editor->setChannel(channel);
        });
    }
    column->addWidget(m_editor);
    connect(m_editor, &CurveEditor::edited, this,
            [this](const CurveSet &set, Gesture gesture) { emit edited(set.toJson(), gesture); });
}

void CurvesControl::present(const State &state)
{
    // Curves that cannot be read show as straight. The operator says what is wrong with them.
    CurveSet set;
    failureOf([&] { set = CurveSet::parse(toText(state.value)); });
    m_editor->present(set, state.isActive);
}

} // namespace calotype
