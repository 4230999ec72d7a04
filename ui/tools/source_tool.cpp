#include "ui/tools/source_tool.h"

#include "pipeline/edit/mask.h"
#include "pipeline/engine/plan.h"
#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/plain_label.h"

#include <QMouseEvent>
#include <QToolTip>

#include <numbers>

namespace calotype {

SourceTool::SourceTool(const PanelContext &context) : m_context(context)
{
    context.canvas.installEventFilter(this);
    connect(&context.document, &Document::changed, this, [this] { m_plan.reset(); });
    connect(this, &SourceTool::stateChanged, this, &CanvasTool::changed);
    connect(&context.canvas, &Canvas::toolChanged, this, [this](const CanvasTool *tool) {
        if (std::exchange(m_isActive, tool == this) == (tool == this))
            return;
        m_pointer.reset();
        m_pen.reset();
        emit stateChanged();
    });
}

void SourceTool::setActive(bool active)
{
    if (active != m_isActive)
        m_context.canvas.setTool(active ? this : nullptr);
    if (active)
        m_context.canvas.setFocus();
}

std::optional<Qt::CursorShape> SourceTool::cursorAt(QPointF point, const View &view) const
{
    return m_pans ? std::nullopt : cursorOver(point, view);
}

const Plan &SourceTool::plan() const
{
    if (!m_plan)
        m_plan = std::make_shared<const Plan>(m_context.document.source(), m_context.document.edit());
    return *m_plan;
}

QPointF SourceTool::toLengths(QPointF point) const
{
    return inLengths(point, plan().source().size());
}

QPointF SourceTool::fromLengths(QPointF lengths) const
{
    const QPointF whole = toLengths({1, 1});
    return {lengths.x() / whole.x(), lengths.y() / whole.y()};
}

QPointF SourceTool::fromPicture(QPointF point) const
{
    return fromLengths(plan().toSource(plan().lastStep(), point) / longEdge(plan().source().size()));
}

QPointF SourceTool::toCanvas(QPointF point, const View &view) const
{
    return view.toCanvas.map(plan().fromSource(plan().lastStep(), inPixels(point, plan().source().size())));
}

QPointF SourceTool::fromCanvas(QPointF point, const View &view) const
{
    return fromPicture(view.toPicture(point));
}

QPolygonF SourceTool::ellipse(QPointF centre, std::array<double, 2> radii, double angle, const View &view) const
{
    constexpr int corners = 72;
    const QTransform shape = QTransform().rotate(angle).scale(radii[0], radii[1]);
    QPolygonF outline;
    for (int corner = 0; corner <= corners; ++corner) {
        const double turn = 2 * std::numbers::pi * corner / corners;
        outline += toCanvas(centre + fromLengths(shape.map(QPointF(std::cos(turn), std::sin(turn)))), view);
    }
    return outline;
}

void SourceTool::complain(const QString &message) const
{
    QToolTip::showText(QCursor::pos(), plainTip(message), &m_context.canvas);
}

double SourceTool::growthFor(int key)
{
    return std::pow(1.2, int(key == Qt::Key_BracketRight) - int(key == Qt::Key_BracketLeft));
}

bool SourceTool::eventFilter(QObject *, QEvent *event)
{
    if (!m_isActive)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
        m_pans = static_cast<QMouseEvent *>(event)->modifiers().testFlag(Qt::ControlModifier);
        m_pointer = static_cast<QMouseEvent *>(event)->position();
        emit changed();
        return false;
    // The canvas ignores these, and so Qt follows each with a mouse's event.
    case QEvent::TabletPress:
    case QEvent::TabletMove:
        if (const auto *touch = static_cast<QTabletEvent *>(event); touch->buttons() != Qt::NoButton)
            m_pen = Pen{touch->pressure(), touch->pointerType() == QPointingDevice::PointerType::Eraser};
        else
            m_pen.reset();
        return false;
    case QEvent::TabletRelease:
        m_pen.reset();
        return false;
    case QEvent::Leave:
        m_pointer.reset();
        emit changed();
        return false;
    case QEvent::ShortcutOverride: // Delete must remove a spot, and never the photo.
        return claimKey(*event,
                        {Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_O, Qt::Key_BracketLeft, Qt::Key_BracketRight});
    case QEvent::KeyPress:
        return press(static_cast<QKeyEvent *>(event)->key());
    default:
        return false;
    }
}

} // namespace calotype
