#include "ui/canvas/wiring.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/live_view.h"
#include "ui/context/actions.h"
#include "ui/context/screen_colour.h"

#include <QAction>

namespace calotype {

void wire(Canvas &canvas, LiveView &liveView, const ScreenColour &screen)
{
    QObject::connect(&liveView, &LiveView::pictureStarted, &canvas, &Canvas::startPicture);
    QObject::connect(&liveView, &LiveView::pictureEnded, &canvas, &Canvas::clear);
    QObject::connect(&liveView, &LiveView::previewReady, &canvas, &Canvas::showPreview);
    QObject::connect(&liveView, &LiveView::viewReady, &canvas, &Canvas::showView);
    QObject::connect(&screen, &ScreenColour::changed, &canvas, [&] { canvas.setScreen(screen.screen()); });
    canvas.setScreen(screen.screen());
    follow(canvas, liveView, screen);
}

void follow(const Canvas &canvas, LiveView &liveView, const ScreenColour &screen)
{
    QObject::connect(&canvas, &Canvas::toolChanged, &liveView, &LiveView::setTool);
    QObject::connect(&canvas, &Canvas::viewChanged, &liveView, [&] { liveView.setView(canvas.wantedRegion()); });
    QObject::connect(&screen, &ScreenColour::changed, &liveView, [&] { liveView.setScreen(screen.screen()); });
    liveView.setScreen(screen.screen());
}

void connectZoom(const Actions &actions, const QObject &owner, const std::function<Canvas &()> &target)
{
    const auto on = [&](Command command, const std::function<void(Canvas &)> &act) {
        QObject::connect(actions[command], &QAction::triggered, &owner, [target, act] {
            if (Canvas &canvas = target(); canvas.isVisible())
                act(canvas);
        });
    };
    on(Command::Fit, &Canvas::fit);
    on(Command::ActualSize, &Canvas::zoomToActualSize);
    on(Command::ToggleZoom, &Canvas::toggleZoom);
    on(Command::ZoomIn, [](Canvas &canvas) { canvas.zoomStep(1); });
    on(Command::ZoomOut, [](Canvas &canvas) { canvas.zoomStep(-1); });
}

} // namespace calotype
