#pragma once

#include <QKeyEvent>
#include <QList>
#include <QObject>

// Qt tries shortcuts before the focused widget sees a key. These let a widget go first with the keys that it needs.
namespace calotype {

// Whether `event` asks if a key, pressed without Ctrl, Alt or Meta, may go to a shortcut.
bool offersPlainKey(const QEvent &event);

// For an event handler or filter. If `event` offers one of `keys`, takes it and returns true.
bool claimKey(QEvent &event, const QList<Qt::Key> &keys);

// Claims `keys` whenever `widget` has the focus.
void keepKeys(QWidget &widget, const QList<Qt::Key> &keys);

// Claims what Qt's own fields, lists and buttons need, and lets Tab reach all of a page, for as long as it lives.
class KeyGuard : public QObject {
public:
    KeyGuard();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

// One step the way that an arrow key points, and none for any other key.
inline QPointF arrowOf(const QKeyEvent &event)
{
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace calotype
