#include "ui/window/view_bar.h"

#include "ui/canvas/canvas.h"
#include "ui/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/window/actions.h"

#include <QAction>
#include <QHBoxLayout>

namespace calotype {
namespace {

void connectZoom(const Actions &actions, Canvas &canvas)
{
    // The same commands serve other canvases, while this one is hidden.
    const auto on = [&](Command command, auto act) {
        QObject::connect(actions[command], &QAction::triggered, &canvas, [&canvas, act] {
            if (canvas.isVisible())
                std::invoke(act, canvas);
        });
    };
    on(Command::Fit, &Canvas::fit);
    on(Command::ActualSize, &Canvas::zoomToActualSize);
    on(Command::ToggleZoom, &Canvas::toggleZoom);
    on(Command::ZoomIn, [](Canvas &shown) { shown.zoomStep(1); });
    on(Command::ZoomOut, [](Canvas &shown) { shown.zoomStep(-1); });
}

} // namespace

ViewBar::ViewBar(Canvas &canvas, const Actions &actions, QWidget *parent) : QFrame(parent)
{
    setObjectName("viewBar");
    auto *size = new PlainLabel({}, "quiet");
    auto *zoom = new PlainLabel;
    zoom->setObjectName("zoom");
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setFixedWidth(fontMetrics().horizontalAdvance("00000 %"));

    actions[Command::ActualSize]->setIconText(tr("1:1")); // Or it would look like a second read-out.
    actions[Command::Split]->setIcon(theme::icon("split"));
    actions[Command::Clipping]->setIcon(theme::icon("clipping"));
    actions[Command::FullScreen]->setIcon(theme::icon("full-screen"));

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

    connectZoom(actions, canvas);
    connect(&canvas, &Canvas::viewChanged, this, [&canvas, size, zoom] {
        if (canvas.awaitsPhoto())
            return;
        const Viewport &viewport = canvas.viewport();
        size->setText(tr("%1 × %2").arg(viewport.picture().width()).arg(viewport.picture().height()));
        zoom->setText(tr("%1%").arg(qRound(100 * viewport.scale())));
    });
}

} // namespace calotype
