#include "ui/canvas/zoom_commands.h"

#include "ui/canvas/canvas.h"
#include "ui/context/actions.h"

#include <QAction>

namespace calotype {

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
