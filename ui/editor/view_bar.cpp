#include "ui/editor/view_bar.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/zoom_commands.h"
#include "ui/context/actions.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QAction>
#include <QHBoxLayout>

namespace calotype {

ViewBar::ViewBar(Canvas &canvas, const Actions &actions)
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
    const auto add = [&](Command command, const QString &name = {}) {
        QToolButton *button = actionButton(actions[command]);
        button->setObjectName(name);
        row->addWidget(button);
    };
    row->addWidget(size, 1);
    add(Command::Crop);
    row->addSpacing(12);
    add(Command::Before, "before");
    add(Command::Split);
    add(Command::Clipping, "clipping");
    add(Command::SoftProof, "proof");
    row->addSpacing(12);
    add(Command::Fit);
    add(Command::ActualSize);
    add(Command::ZoomOut);
    row->addWidget(zoom);
    add(Command::ZoomIn);
    row->addSpacing(12);
    add(Command::FullScreen, "fullScreen");

    connectZoom(actions, canvas, [&canvas]() -> Canvas & { return canvas; });
    connect(&canvas, &Canvas::viewChanged, this, [&canvas, size, zoom] {
        if (canvas.awaitsPhoto())
            return;
        const Viewport &viewport = canvas.viewport();
        size->setText(tr("%1 × %2").arg(viewport.picture().width()).arg(viewport.picture().height()));
        zoom->setText(tr("%1%").arg(qRound(100 * viewport.scale())));
    });
}

} // namespace calotype
