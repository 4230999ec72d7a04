#include "ui/tools/target_tool.h"

#include "ui/canvas/canvas.h"
#include "ui/canvas/handles.h"
#include "ui/tools/input_picture.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QMouseEvent>
#include <QPainter>

namespace calotype {

TargetTool::TargetTool(Canvas &canvas, const InputPicture &input) : m_canvas(canvas), m_input(input)
{
    canvas.installEventFilter(this);
    connect(&input, &InputPicture::changed, this, &TargetTool::look);
    connect(&canvas, &Canvas::viewChanged, this, &TargetTool::look);
    connect(&canvas, &Canvas::toolChanged, this, [this](const CanvasTool *tool) {
        if (std::exchange(m_isActive, tool == this) == (tool == this))
            return;
        m_pointer.reset();
        m_drag.reset();
        look();
        emit activeChanged(m_isActive);
    });
}

QAbstractButton *TargetTool::makeButton(const QString &tooltip)
{
    QToolButton *button = iconButton("target", tr("Drag on the picture"));
    button->setObjectName("target");
    button->setToolTip(plainTip(tooltip));
    button->setCheckable(true);
    button->installEventFilter(this);
    connect(this, &TargetTool::activeChanged, button, &QAbstractButton::setChecked);
    connect(button, &QAbstractButton::clicked, this, [this](bool on) {
        m_canvas.setTool(on ? this : nullptr);
        if (on)
            m_canvas.setFocus();
    });
    return button;
}

void TargetTool::setCaption(const QString &caption)
{
    if (std::exchange(m_caption, caption) != caption)
        emit changed();
}

void TargetTool::paint(QPainter &painter, const View &view) const
{
    if (!m_pointer || !m_colour)
        return;
    if (m_drag)
        handles::drawRound(painter, view.toCanvas.map(QPointF(m_drag->place.x() * view.picture.width(),
                                                              m_drag->place.y() * view.picture.height())));
    constexpr double gap = 16;
    QRectF box({}, handles::captionSize(painter, m_caption));
    box.moveCenter(*m_pointer + QPointF(gap + box.width() / 2, 0));
    if (box.right() > view.canvas.right())
        box.moveRight(m_pointer->x() - gap);
    box.moveTop(std::clamp(box.top(), 0.0, std::max(0.0, view.canvas.bottom() - box.height())));
    handles::drawCaption(painter, box, m_caption);
}

std::optional<Qt::CursorShape> TargetTool::cursorAt(QPointF point, const View &) const
{
    if (m_pans || !QRectF(0, 0, 1, 1).contains(placeOf(point)))
        return {};
    return Qt::SizeVerCursor;
}

void TargetTool::grab(QPointF point, const View &)
{
    m_pointer = point;
    look();
    m_drag = {placeOf(point), point.y()};
}

void TargetTool::dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &)
{
    if (!m_drag)
        return;
    m_drag->height +=
        (std::exchange(m_drag->y, point.y()) - point.y()) * (modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1);
    report();
}

void TargetTool::release()
{
    m_drag.reset();
    look();
}

bool TargetTool::eventFilter(QObject *watched, QEvent *event)
{
    if (!m_isActive)
        return false;
    const QEvent::Type type = event->type();
    if (watched != &m_canvas) {
        if (type == QEvent::Hide && !event->spontaneous())
            emit ended();
    } else if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
               type == QEvent::Leave) {
        const auto *mouse = dynamic_cast<QMouseEvent *>(event);
        m_pans = mouse && mouse->modifiers().testFlag(Qt::ControlModifier);
        m_pointer = mouse ? std::optional(mouse->position()) : std::nullopt;
        look();
        emit changed();
    }
    return false;
}

QPointF TargetTool::placeOf(QPointF point) const
{
    const Viewport &viewport = m_canvas.viewport();
    const QPointF inPicture = viewport.toPicture(point * m_canvas.devicePixelRatioF());
    return {inPicture.x() / viewport.picture().width(), inPicture.y() / viewport.picture().height()};
}

void TargetTool::look()
{
    if (m_drag && m_colour)
        return;
    std::optional<Vector3> colour;
    if (m_drag || m_pointer)
        colour = m_input.colourAt(m_drag ? m_drag->place : placeOf(*m_pointer));
    if (std::exchange(m_colour, colour) == colour)
        return;
    emit colourChanged();
    emit changed();
    // A drag that began before the picture was ready catches up.
    if (m_drag)
        report();
}

void TargetTool::report()
{
    constexpr double tremor = 2;
    if (m_colour && (m_drag->gesture == Gesture::Continues || std::abs(m_drag->height) >= tremor))
        emit dragged(m_drag->height, std::exchange(m_drag->gesture, Gesture::Continues));
}

} // namespace calotype
