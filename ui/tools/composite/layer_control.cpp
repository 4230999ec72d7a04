#include "ui/tools/composite/layer_control.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>

namespace calotype {

LayerControl::LayerControl(const PanelContext &context, const Instance &instance, const Parameter &parameter)
    : m_file(Control::create(parameter)), m_place(panelButton("place", tr("Place on the picture"))),
      m_tool(context.document, instance)
{
    m_place->setObjectName("place");
    m_place->setCheckable(true);
    m_place->setToolTip(plainTip(tr("Drag the layer to move it, a corner to scale it and the round handle to turn it. "
                                    "Shift turns it in steps, and Escape ends")));

    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
    row->addWidget(m_place);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_file);
    column->addLayout(row);

    Canvas *canvas = &context.canvas;
    connect(m_file, &Control::edited, this, [this, canvas](const Value &value, Gesture gesture) {
        emit edited(value, gesture);
        if (!toText(value).isEmpty())
            canvas->setTool(&m_tool);
    });
    connect(m_place, &QAbstractButton::clicked, this, [this, context, instance](bool on) {
        if (on)
            context.document.setEnabled(instance, true);
        context.canvas.setTool(on ? &m_tool : nullptr);
    });
    connect(canvas, &Canvas::toolChanged, this,
            [this](const CanvasTool *tool) { m_place->setChecked(tool == &m_tool); });
}

void LayerControl::present(const State &state)
{
    m_file->present(state);
    m_place->setEnabled(!toText(state.value).isEmpty());
}

} // namespace calotype
