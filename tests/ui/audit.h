#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QSlider>
#include <QTabBar>
#include <QTest>

// What someone who has no mouse, or no sight, needs of a window.
namespace calotype::test {

template <typename... Kinds>
bool isAny(const QWidget *widget)
{
    return (qobject_cast<const Kinds *>(widget) || ...);
}

// The parts of Qt's compound controls are reached through the whole.
inline bool isControl(const QWidget *widget)
{
    if (!widget->isVisible() || !widget->isEnabled() || widget->focusProxy() || widget->inherits("QHeaderView") ||
        isAny<QComboBox, QAbstractSpinBox, QLineEdit, QTabBar, QMenuBar, QAbstractItemView>(widget->parentWidget()))
        return false;
    return isAny<QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider, QTabBar>(widget) ||
           (widget->focusPolicy() & Qt::TabFocus) != 0;
}

inline QString describe(const QWidget *widget)
{
    QStringList steps;
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        const QString kind = QString::fromLatin1(widget->metaObject()->className()).section(':', -1);
        if (!widget->objectName().isEmpty())
            steps.prepend(kind + '#' + widget->objectName());
        else if (kind != "QWidget" || steps.isEmpty())
            steps.prepend(kind);
    }
    return steps.mid(steps.size() - 3).join('/');
}

inline bool isNamed(QWidget *control)
{
    // For a combo box, the interface gives the current choice instead.
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(control);
    if (isAny<QComboBox>(control))
        return !control->accessibleName().isEmpty() || !accessible->relations(QAccessible::Label).isEmpty();
    return !accessible->text(QAccessible::Name).trimmed().isEmpty();
}

// Tab stops once among buttons that exclude each other, and the arrows go on from there.
inline bool areAlternatives(const QWidget *one, const QWidget *other)
{
    const auto *first = qobject_cast<const QAbstractButton *>(one);
    const auto *second = qobject_cast<const QAbstractButton *>(other);
    if (!first || !second)
        return false;
    if (first->group())
        return first->group() == second->group() && first->group()->exclusive();
    return first->autoExclusive() && second->autoExclusive() && first->parent() == second->parent();
}

struct Audit {
    int controls = 0;
    QStringList faults;
};

// Presses Tab all the way round.
inline Audit audit(QWidget &window)
{
    Audit result;
    // Qt's own wait counts a dialog as active when its parent is.
    window.activateWindow();
    if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }, 60'000))
        return {0, {"it does not take the focus"}};
    const auto tab = [&] {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        return window.focusWidget();
    };
    QList<QWidget *> reached;
    for (QWidget *control = tab(); control && !reached.contains(control);) {
        reached += control;
        const QImage focused = control->grab().toImage();
        QWidget *next = tab();
        if (next != control && control->grab().toImage() == focused)
            result.faults += describe(control) + " does not show the focus";
        control = next;
    }
    for (QWidget *control : window.findChildren<QWidget *>()) {
        if (control->window() != &window || !isControl(control))
            continue;
        ++result.controls;
        if (!isNamed(control))
            result.faults += describe(control) + " has no name";
        const auto leadsThere = [&](const QWidget *stop) { return stop == control || areAlternatives(stop, control); };
        if (std::ranges::none_of(reached, leadsThere))
            result.faults += describe(control) + " is not reached by Tab";
    }
    return result;
}

} // namespace calotype::test
