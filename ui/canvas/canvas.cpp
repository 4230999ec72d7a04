#include "ui/canvas/canvas.h"

#include "ui/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace calotype {
namespace {

constexpr int fitMargin = 16;

QBrush checkerboard(int side)
{
    QImage tile(2 * side, 2 * side, QImage::Format_RGB32);
    tile.fill(theme::faint);
    QPainter painter(&tile);
    painter.fillRect(0, 0, side, side, theme::muted);
    painter.fillRect(side, side, side, side, theme::muted);
    painter.end();
    return tile;
}

} // namespace

Canvas::Canvas(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Photo"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_frames, &FrameStack::changed, this, qOverload<>(&QWidget::update));
}

void Canvas::startPicture(QSize size, bool hasAlpha)
{
    m_hasAlpha = hasAlpha;
    m_frames.clear();
    m_notes = {};
    m_viewport.setPicture(size);
    fit();
}

void Canvas::showPreview(const Frame &frame)
{
    follow(frame.pictureSize);
    m_notes = frame.notes;
    m_frames.setPreview(frame);
}

void Canvas::showView(const Frame &frame)
{
    m_frames.setView(frame);
}

// An edit may change the picture's size. The old size holds until there are pixels to show at the new one.
void Canvas::follow(QSize pictureSize)
{
    if (pictureSize == m_viewport.picture())
        return;
    m_viewport.setPicture(pictureSize);
    fit();
}

void Canvas::fit()
{
    m_viewport.fit();
    moved();
}

void Canvas::zoomToActualSize()
{
    m_viewport.zoomTo(1, m_viewport.middle());
    moved();
}

void Canvas::zoomStep(int direction)
{
    m_viewport.zoomStep(direction);
    moved();
}

void Canvas::toggleZoom()
{
    toggleZoomAbout(underMouse() ? toArea(mapFromGlobal(QCursor::pos())) : m_viewport.middle());
}

void Canvas::toggleZoomAbout(QPointF anchor)
{
    if (m_viewport.isFitted())
        m_viewport.zoomTo(1, anchor);
    else
        m_viewport.fit();
    moved();
}

void Canvas::setTool(CanvasTool *tool)
{
    if (m_tool)
        m_tool->disconnect(this);
    m_tool = tool;
    m_toolIsHeld = false;
    if (tool) {
        connect(tool, &CanvasTool::changed, this, qOverload<>(&QWidget::update));
        connect(tool, &CanvasTool::ended, this, [this] { setTool(nullptr); });
    }
    showCursor();
    update();
    emit toolChanged(tool);
}

CanvasTool::View Canvas::toolView() const
{
    const QPointF corner = QPointF(m_viewport.placement().topLeft()) / m_measuredRatio;
    const double scale = m_viewport.scale() / m_measuredRatio;
    return {m_viewport.picture(), {scale, 0, 0, scale, corner.x(), corner.y()}, rect(), m_notes};
}

std::optional<Qt::CursorShape> Canvas::toolCursor() const
{
    return m_tool && !m_grip ? m_tool->cursorAt(m_pointer, toolView()) : std::nullopt;
}

void Canvas::showCursor()
{
    if (m_toolIsHeld)
        return;
    const Qt::CursorShape hand = m_grip ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    setCursor(toolCursor().value_or(m_viewport.isFitted() ? Qt::ArrowCursor : hand));
}

void Canvas::measure()
{
    m_measuredRatio = devicePixelRatioF();
    m_viewport.setArea(size() * m_measuredRatio, qRound(fitMargin * m_measuredRatio));
    moved();
}

void Canvas::moved()
{
    showCursor();
    update();
    emit viewChanged();
}

bool Canvas::event(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            m_viewport.zoomBy(1 + gesture->value(), toArea(gesture->position()));
            moved();
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent *)
{
    // Before Qt 6.6 no event tells of a move to a screen with another ratio.
    if (m_measuredRatio != devicePixelRatioF())
        measure();

    QPainter painter(this);
    painter.fillRect(rect(), theme::surround);
    painter.save();
    painter.scale(1 / m_measuredRatio, 1 / m_measuredRatio);
    if (m_hasAlpha && !m_frames.isEmpty())
        painter.fillRect(m_viewport.placement(), checkerboard(qRound(8 * m_measuredRatio)));
    m_frames.paint(painter, m_viewport);
    painter.restore();
    if (m_tool)
        m_tool->paint(painter, toolView());
}

void Canvas::resizeEvent(QResizeEvent *)
{
    measure();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    constexpr double notchesToDouble = 3;
    const double notches = event->angleDelta().y() / double(QWheelEvent::DefaultDeltasPerStep);
    m_viewport.zoomBy(std::exp2(notches / notchesToDouble), toArea(event->position()));
    moved();
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (event->button() == Qt::LeftButton && toolCursor()) {
        m_tool->grab(m_pointer, toolView());
        m_toolIsHeld = true;
    } else if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton) {
        m_grip = m_pointer;
        moved();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    if (m_toolIsHeld && m_tool) {
        m_tool->dragTo(m_pointer, event->modifiers(), toolView());
    } else if (m_grip) {
        m_viewport.panBy(toArea(m_pointer - *m_grip));
        m_grip = m_pointer;
        moved();
    } else {
        showCursor();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent *)
{
    m_grip.reset();
    if (std::exchange(m_toolIsHeld, false) && m_tool)
        m_tool->release();
    moved();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        toggleZoomAbout(toArea(event->position()));
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_tool && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        setTool(nullptr);
        return;
    }
    const QPointF direction(int(key == Qt::Key_Left) - int(key == Qt::Key_Right),
                            int(key == Qt::Key_Up) - int(key == Qt::Key_Down));
    if (direction.isNull() || m_viewport.isFitted()) {
        event->ignore();
        return;
    }
    m_viewport.panBy(toArea(direction * height() / 8));
    moved();
}

} // namespace calotype
