#include "ui/tools/white_balance/white_balance_control.h"

#include "ui/canvas/canvas.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QGridLayout>

namespace calotype {

WhiteBalanceControl::WhiteBalanceControl(const PanelContext &context, const Parameter &parameter)
    : m_presets(Control::create(parameter)), m_tool(context.document)
{
    QToolButton *pick = iconButton("picker", tr("Pick a grey"));
    pick->setObjectName("pick");
    pick->setCheckable(true);
    pick->setToolTip(plainTip(tr("Click or drag over something that should be grey or white. Escape ends")));
    auto *hint = new PlainLabel({}, "quiet");
    hint->setObjectName("hint");
    hint->setContentsMargins(Slider::inset, 0, 0, 3);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, Slider::inset, 0);
    grid->setSpacing(0);
    grid->addWidget(m_presets, 0, 0);
    grid->addWidget(pick, 0, 1);
    grid->addWidget(hint, 1, 0, 1, 2);
    hint->hide();

    const auto showHint = [hint](const QString &failure) {
        hint->setText(failure.isEmpty() ? tr("Click or drag over something grey") : failure);
    };
    Canvas *canvas = &context.canvas;
    connect(m_presets, &Control::edited, this, &Control::edited);
    connect(&m_tool, &GreyTool::picked, this, showHint);
    connect(pick, &QAbstractButton::clicked, this,
            [this, canvas](bool on) { canvas->setTool(on ? &m_tool : nullptr); });
    connect(canvas, &Canvas::toolChanged, this, [this, pick, hint, showHint](const CanvasTool *tool) {
        m_tool.clear();
        showHint({});
        pick->setChecked(tool == &m_tool);
        hint->setVisible(tool == &m_tool);
    });
}

} // namespace calotype
