#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QTest>
#include <QWheelEvent>

#include <functional>

// Fails the test unless the condition comes to hold.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, calotype::test::patience)

// What a user's hands do.
namespace calotype::test {

// Long enough to build every kernel on a busy machine.
inline constexpr int patience = 120'000;

// Whether it came to hold, with events being handled meanwhile.
inline bool eventually(const std::function<bool()> &holds)
{
    return QTest::qWaitFor(holds, patience);
}

// Goes down through the objects' names, as in "exposure/ev". An empty name stands for any.
template <typename Widget>
Widget *find(const QObject &root, const QString &path = {})
{
    const qsizetype slash = path.lastIndexOf('/');
    const QObject *parent = slash < 0 ? &root : find<QObject>(root, path.left(slash));
    const QString name = path.mid(slash + 1);
    auto *found = parent->findChild<Widget *>(name.isEmpty() ? QString() : name);
    if (!found)
        qFatal("There is no %s '%s'", Widget::staticMetaObject.className(), qPrintable(path));
    return found;
}

inline void click(const QObject &root, const QString &path)
{
    QTest::mouseClick(find<QAbstractButton>(root, path), Qt::LeftButton);
}

// With the left button held.
inline void moveTo(QWidget *widget, QPointF position, Qt::KeyboardModifiers modifiers = {})
{
    QMouseEvent move(QEvent::MouseMove, position, widget->mapToGlobal(position), Qt::NoButton, Qt::LeftButton,
                     modifiers);
    QApplication::sendEvent(widget, &move);
}

inline void drag(QWidget *widget, QPoint from, QPoint distance, Qt::KeyboardModifiers modifiers = {})
{
    constexpr int moves = 8;
    QTest::mousePress(widget, Qt::LeftButton, modifiers, from);
    for (int move = 1; move <= moves; ++move)
        moveTo(widget, from + distance * move / moves, modifiers);
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, from + distance);
}

// As the window system sends it, with the first click. QTest's own leaves that out for a widget.
inline void doubleClick(QWidget *widget, QPoint position)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, position);
    QTest::mouseDClick(widget, Qt::LeftButton, {}, position);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, position);
}

// Whether the widget took it for itself.
inline bool turnWheel(QWidget *widget, QPointF position, int notches, Qt::KeyboardModifiers modifiers = {})
{
    QWheelEvent turn(position, widget->mapToGlobal(position), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                     Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &turn);
    return turn.isAccepted();
}

// Key by key, to wherever the focus is by then.
inline void typeInto(QWidget *widget, const QString &text, Qt::Key last = Qt::Key_Return)
{
    widget->setFocus();
    for (const QChar character : text)
        QTest::keyClicks(widget->window()->focusWidget(), character);
    QTest::keyClick(widget->window()->focusWidget(), last);
}

// In the file dialog that is open under `parent`.
inline void chooseFile(const QObject &parent, const QString &name)
{
    auto *field = find<QLineEdit>(*find<QFileDialog>(parent), "fileNameEdit");
    field->setText(name);
    QTest::keyClick(field, Qt::Key_Return);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace calotype::test
