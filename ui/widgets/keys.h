#pragma once

#include <QKeyEvent>
#include <QList>
#include <QPointer>
#include <QWidget>

// Qt tries shortcuts before the focused widget sees a key. These let a widget go first with the keys that it needs.
namespace calotype {

// Whether `event` asks if a key, pressed without Ctrl, Alt or Meta, may go to a shortcut.
bool offersPlainKey(const QEvent &event);

// For an event handler or filter. If `event` offers one of `keys`, takes it and returns true.
bool claimKey(QEvent &event, const QList<Qt::Key> &keys);

// Claims `keys` whenever `widget` has the focus.
void keepKeys(QWidget &widget, const QList<Qt::Key> &keys);

// Gives the focus to the main control of the page that `widget` is on, such as the photo. Whoever drags with one hand
// goes on rating and moving to the next photo with the other, and those keys must not edit. False if there is no page.
bool leaveKeysToPage(const QWidget &widget);

// Decides, for as long as it lives, whom the keys belong to:
// - Qt's own fields, lists and buttons get what they need, and Tab reaches all of a page.
// - A field keeps no Ctrl key but those for editing text.
// - After a click, or Enter or Escape in a field, the page has its keys again. Tab then goes back to that field.
class KeyGuard : public QObject {
public:
    KeyGuard();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void noteClick(QWidget &focused, const QWidget &clicked, QPoint place);
    bool decideShortcut(const QWidget &focused, QKeyEvent &event) const;
    bool pressTab(QWidget &focused);
    bool finishField(const QKeyEvent &event);

    QPointer<QWidget> m_clicked; // It has the focus through the mouse, and not through Tab.
    QPointer<QWidget> m_field;   // The one in which Enter or Escape was last pressed, until a click or Tab.
};

// One step the way that an arrow key points, and none for any other key.
inline QPointF arrowOf(const QKeyEvent &event)
{
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace calotype
