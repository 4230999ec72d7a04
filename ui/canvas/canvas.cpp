#include "ui/canvas/canvas.h"

#include "ui/canvas/divider.h"
#include "ui/canvas/handles.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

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

// At the top of `room`, on the side that `alignment` names, if it fits.
void paintCaption(QPainter &painter, const QString &text, const QRect &room, Qt::Alignment alignment)
{
    constexpr int gap = 10;
    const QSize size = handles::captionSize(painter, text);
    if (size.width() + 2 * gap > room.width())
        return;
    const QRect box = QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignTop, size, grown(room, -gap));
    handles::drawCaption(painter, box, text);
}

} // namespace

Canvas::Canvas(QWidget *parent) : QWidget(parent), m_divider(new Divider(this))
{
    setAccessibleName(tr("Photo"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_divider->hide();
    for (const FrameStack *stack : {&m_frames, &m_before})
        connect(stack, &FrameStack::changed, this, &Canvas::pixelsChanged);
    connect(this, &Canvas::pixelsChanged, this, qOverload<>(&QWidget::update));
    connect(m_divider, &Divider::moved, this, qOverload<>(&QWidget::update));
}

void Canvas::startPicture(QSize size, bool hasAlpha)
{
    m_hasAlpha = hasAlpha;
    m_awaitsPhoto = false;
    m_pictureSize = size;
    m_viewport.setPicture(size);
    clear();
    moved();
}

void Canvas::clear()
{
    m_frames.clear();
    m_before.clear();
    m_notes = {};
}

void Canvas::showPreview(const Frame &frame)
{
    follow(frame.pictureSize);
    m_notes = frame.notes;
    if (!m_awaitsPhoto && !m_placeholder.isSharperThan(frame.pixels.size()))
        m_placeholder.set({});
    m_frames.setPreview(frame);
}

void Canvas::showView(const Frame &frame)
{
    if (!m_awaitsPhoto)
        m_placeholder.set({});
    m_frames.setView(frame);
}

void Canvas::showPlaceholder(const QImage &srgb)
{
    m_placeholder.set(srgb);
    m_awaitsPhoto = !srgb.isNull();
    if (m_awaitsPhoto)
        setTool(nullptr);
    m_viewport.setPicture(m_awaitsPhoto ? m_placeholder.likelySize(m_pictureSize) : m_pictureSize.expandedTo({1, 1}));
    moved();
    emit pixelsChanged();
}

void Canvas::setScreen(std::shared_ptr<const Screen> screen)
{
    m_placeholder.setScreen(std::move(screen));
    emit screenChanged();
    emit pixelsChanged();
}

void Canvas::setComparing(Comparing comparing)
{
    m_comparing = comparing;
    m_divider->setVisible(comparing == Comparing::Split);
    emit pixelsChanged();
}

// How much of the canvas, from its left edge, is given to the frames to compare with.
int Canvas::beforeWidth() const
{
    if (m_comparing == Comparing::Off || !m_placeholder.isNull() || !m_before.shows(m_viewport.picture()))
        return 0;
    return m_comparing == Comparing::Split ? m_divider->place() : width();
}

QImage Canvas::overview(QSize size) const
{
    if (!m_placeholder.isNull())
        return m_placeholder.scaled(size);
    const QImage &whole = m_frames.preview();
    return whole.isNull() ? whole : whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

std::optional<QRgb> Canvas::colourUnderPointer() const
{
    if (!m_isPointedAt || !m_placeholder.isNull())
        return {};
    return (m_pointer.x() < beforeWidth() ? m_before : m_frames).colourAt(toArea(m_pointer), m_viewport);
}

// An edit may change the picture's size. The old size holds until there are pixels to show at the new one.
void Canvas::follow(QSize pictureSize)
{
    if (std::exchange(m_pictureSize, pictureSize) == pictureSize || m_awaitsPhoto)
        return;
    m_viewport.setPicture(pictureSize);
    fit();
}

void Canvas::setPosition(const Viewport::Position &position)
{
    if (position == m_viewport.position())
        return;
    m_viewport.setPosition(position);
    moved();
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
    const QRectF visible = m_viewport.visible();
    m_divider->setBounds(QRectF(visible.topLeft() / m_measuredRatio, visible.size() / m_measuredRatio).toRect());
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
    // It has the focus most of the time, so it shows that only to someone who is looking for it.
    if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
        m_wasTabbedTo = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
    }
    return QWidget::event(event);
}

// In device pixels.
void Canvas::paintPicture(QPainter &painter) const
{
    if (!m_placeholder.isNull()) {
        m_placeholder.paint(painter, m_viewport);
        return;
    }
    if (m_hasAlpha && m_frames.shows(m_viewport.picture()))
        painter.fillRect(m_viewport.placement(), checkerboard(qRound(8 * m_measuredRatio)));
    const QRect area({}, size() * m_measuredRatio);
    const int parting = qRound(beforeWidth() * m_measuredRatio);
    m_before.paint(painter, m_viewport, {0, 0, parting, area.height()});
    m_frames.paint(painter, m_viewport, area.adjusted(parting, 0, 0, 0));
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
    paintPicture(painter);
    painter.restore();
    if (const int parting = beforeWidth(); parting > 0) {
        const QRect picture = m_divider->bounds();
        paintCaption(painter, tr("Before"), picture & QRect(0, 0, parting, height()), Qt::AlignLeft);
        paintCaption(painter, tr("After"), picture & QRect(parting, 0, width(), height()), Qt::AlignRight);
    }
    if (hasFocus() && m_wasTabbedTo) {
        painter.setPen(theme::accent);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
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
    m_isPointedAt = true;
    emit pointerMoved();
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
    if (m_tool && m_tool->takesDoubleClicks())
        mousePressEvent(event);
    else if (event->button() == Qt::LeftButton)
        toggleZoomAbout(toArea(event->position()));
}

void Canvas::leaveEvent(QEvent *)
{
    m_isPointedAt = false;
    emit pointerMoved();
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (m_tool && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        setTool(nullptr);
        return;
    }
    const QPointF direction = -arrowOf(*event);
    if (direction.isNull() || m_viewport.isFitted()) {
        event->ignore();
        return;
    }
    m_viewport.panBy(toArea(direction * height() / 8));
    moved();
}

} // namespace calotype
