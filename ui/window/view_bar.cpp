#include "ui/window/view_bar.h"

#include "ui/canvas/canvas.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/window/actions.h"

#include <QAction>
#include <QHBoxLayout>

namespace calotype {

ViewBar::ViewBar(Canvas &canvas, const Actions &actions, QWidget *parent) : QFrame(parent)
{
    setObjectName("viewBar");
    auto *size = new PlainLabel({}, "quiet");
    auto *zoom = new PlainLabel;
    zoom->setObjectName("zoom");
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setFixedWidth(fontMetrics().horizontalAdvance("00000 %"));

    actions[Command::ActualSize]->setIconText(tr("1:1")); // Or it would look like a second read-out.

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(16, 3, 10, 3);
    row->setSpacing(2);
    row->addWidget(size, 1);
    row->addWidget(actionButton(actions[Command::Crop]));
    row->addSpacing(12);
    row->addWidget(actionButton(actions[Command::Fit]));
    row->addWidget(actionButton(actions[Command::ActualSize]));
    row->addSpacing(12);
    row->addWidget(actionButton(actions[Command::ZoomOut]));
    row->addWidget(zoom);
    row->addWidget(actionButton(actions[Command::ZoomIn]));

    connect(actions[Command::Fit], &QAction::triggered, &canvas, &Canvas::fit);
    connect(actions[Command::ActualSize], &QAction::triggered, &canvas, &Canvas::zoomToActualSize);
    connect(actions[Command::ToggleZoom], &QAction::triggered, &canvas, &Canvas::toggleZoom);
    connect(actions[Command::ZoomIn], &QAction::triggered, &canvas, [&canvas] { canvas.zoomStep(1); });
    connect(actions[Command::ZoomOut], &QAction::triggered, &canvas, [&canvas] { canvas.zoomStep(-1); });
    connect(&canvas, &Canvas::viewChanged, this, [&viewport = canvas.viewport(), size, zoom] {
        size->setText(tr("%1 × %2").arg(viewport.picture().width()).arg(viewport.picture().height()));
        zoom->setText(tr("%1%").arg(qRound(100 * viewport.scale())));
    });
}

} // namespace calotype
