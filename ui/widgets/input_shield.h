#pragma once

#include <QApplication>
#include <QWidget>

namespace calotype {

// While it lives, no click, turn of the wheel or key reaches a widget or its children. Disabling them would do that
// too, but makes them flash grey.
class InputShield : public QObject {
public:
    explicit InputShield(const QWidget &widget) : m_widget(widget) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        constexpr std::array beginnings{QEvent::MouseButtonPress, QEvent::MouseButtonDblClick,
                                        QEvent::MouseMove,        QEvent::Wheel,
                                        QEvent::KeyPress,         QEvent::ContextMenu};
        return std::ranges::find(beginnings, event->type()) != beginnings.end() &&
               m_widget.isAncestorOf(qobject_cast<QWidget *>(watched));
    }

private:
    const QWidget &m_widget;
};

} // namespace calotype
