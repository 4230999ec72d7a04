#include "ui/widgets/input_guard.h"

#include "ui/widgets/slider.h"

#include <QApplication>
#include <QMouseEvent>

namespace calotype {

InputGuard::InputGuard(QWidget &widget) : m_widget(widget)
{
    qApp->installEventFilter(this);
}

void InputGuard::endGestures()
{
    if (QWidget *pressed = m_pressed) {
        // Outside the widget, so that it is not a click.
        const QPointF outside(-1, -1);
        QMouseEvent release(QEvent::MouseButtonRelease, outside, pressed->mapToGlobal(outside), Qt::LeftButton, {}, {});
        QApplication::sendEvent(pressed, &release);
        m_isDragEnded = true;
    }
    // A field commits its text when it loses the focus.
    if (m_widget.isAncestorOf(m_widget.window()->focusWidget()))
        m_widget.setFocus();
    for (Slider *slider : m_widget.findChildren<Slider *>())
        slider->endGesture();
}

bool InputGuard::eventFilter(QObject *watched, QEvent *event)
{
    constexpr std::array inputs{QEvent::MouseButtonPress,
                                QEvent::MouseButtonDblClick,
                                QEvent::MouseButtonRelease,
                                QEvent::MouseMove,
                                QEvent::Wheel,
                                QEvent::KeyPress,
                                QEvent::ContextMenu};
    const QEvent::Type type = event->type();
    if (std::ranges::find(inputs, type) == inputs.end() || !m_widget.isAncestorOf(qobject_cast<QWidget *>(watched)))
        return false;
    const auto *mouse = dynamic_cast<const QMouseEvent *>(event);
    if (mouse && type == QEvent::MouseMove)
        return m_isBlocked || (m_isDragEnded && mouse->buttons().testFlag(Qt::LeftButton));
    if (!mouse || mouse->button() != Qt::LeftButton)
        return m_isBlocked && type != QEvent::MouseButtonRelease;
    if (type == QEvent::MouseButtonRelease) {
        m_pressed.clear();
        return std::exchange(m_isDragEnded, false);
    }
    m_isDragEnded = m_isBlocked;
    // A press that a widget ignores comes here again for each of its parents.
    if (auto *widget = static_cast<QWidget *>(watched); !m_isBlocked && !widget->isAncestorOf(m_pressed))
        m_pressed = widget;
    return m_isBlocked;
}

} // namespace calotype
