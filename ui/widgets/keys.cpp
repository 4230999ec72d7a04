#include "ui/widgets/keys.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QListView>
#include <QMenuBar>
#include <QScrollBar>
#include <QTabBar>
#include <QToolTip>

namespace calotype {
namespace {

using Keys = QList<Qt::Key>;

class KeyKeeper : public QObject {
public:
    KeyKeeper(QWidget &widget, Keys keys) : QObject(&widget), m_keys(std::move(keys)) {}

protected:
    bool eventFilter(QObject *, QEvent *event) override { return claimKey(*event, m_keys); }

private:
    Keys m_keys;
};

Qt::Key keyOf(const QEvent &event)
{
    return Qt::Key(static_cast<const QKeyEvent &>(event).key());
}

template <typename... Kinds>
bool isAny(const QObject *object)
{
    return (qobject_cast<const Kinds *>(object) || ...);
}

bool isField(const QWidget *widget)
{
    return widget->testAttribute(Qt::WA_InputMethodEnabled) && !isAny<QAbstractItemView>(widget);
}

// A page names its main control as its focus proxy. A dialog has no pages.
QWidget *pageOf(const QWidget &widget)
{
    if (widget.window()->windowType() != Qt::Window)
        return nullptr;
    QWidget *page = widget.parentWidget();
    while (page && !page->isAncestorOf(page->focusProxy()))
        page = page->parentWidget();
    return page;
}

// On a page, but not its main control.
bool isSideControl(const QWidget &widget)
{
    const QWidget *page = pageOf(widget);
    return page && !page->hasFocus();
}

// Qt's fields also know Emacs's keys, such as Ctrl+E for the end of the line.
bool isCommand(const QKeyEvent &event)
{
    using enum QKeySequence::StandardKey;
    return event.modifiers().testFlag(Qt::ControlModifier) && event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z &&
           std::ranges::none_of(std::array{SelectAll, Copy, Cut, Paste, Undo, Redo},
                                [&](QKeySequence::StandardKey editing) { return event.matches(editing); });
}

bool endsTyping(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Escape;
}

// `pressed` is there for a field, which needs all but the function keys.
Keys keysNeededBy(const QWidget *widget, Qt::Key pressed)
{
    const Keys across{Qt::Key_Left, Qt::Key_Right};
    const Keys along{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};
    if (qobject_cast<const QAbstractItemView *>(widget)) {
        const auto *list = qobject_cast<const QListView *>(widget);
        if (list && list->flow() == QListView::LeftToRight)
            return along + across;
        // In a list of anything but photos, Delete must not mean the photo.
        return along + (list ? Keys() : across) + Keys{Qt::Key_Delete};
    }
    if (isField(widget))
        return pressed >= Qt::Key_F1 && pressed <= Qt::Key_F35 ? Keys() : Keys{pressed};
    if (qobject_cast<const QComboBox *>(widget))
        return along + Keys{Qt::Key_Space};
    if (qobject_cast<const QAbstractSlider *>(widget))
        return along + across;
    if (qobject_cast<const QTabBar *>(widget))
        return {Qt::Key_Left, Qt::Key_Right};
    if (qobject_cast<const QAbstractButton *>(widget))
        return {Qt::Key_Space};
    return {};
}

// Qt's Tab goes straight to a page's main control, past all that comes before it.
bool tabsIntoPage(QWidget *from)
{
    bool entersPage = false;
    for (QWidget *next = from->nextInFocusChain(); next != from; next = next->nextInFocusChain()) {
        if (!next->isVisible() || !next->isEnabled() || next->window() != from->window())
            continue;
        if (next->focusProxy()) {
            entersPage |= next->isAncestorOf(next->focusProxy());
        } else if ((next->focusPolicy() & Qt::TabFocus) != 0) {
            if (entersPage)
                next->setFocus(Qt::TabFocusReason);
            return entersPage;
        }
    }
    return false;
}

} // namespace

bool offersPlainKey(const QEvent &event)
{
    constexpr auto commanding = Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;
    return event.type() == QEvent::ShortcutOverride &&
           !static_cast<const QKeyEvent &>(event).modifiers().testAnyFlags(commanding);
}

bool claimKey(QEvent &event, const Keys &keys)
{
    const bool isClaimed = offersPlainKey(event) && keys.contains(keyOf(event));
    if (isClaimed)
        event.accept();
    return isClaimed;
}

void keepKeys(QWidget &widget, const Keys &keys)
{
    widget.installEventFilter(new KeyKeeper(widget, keys));
}

bool leaveKeysToPage(const QWidget &widget)
{
    QWidget *page = pageOf(widget);
    if (page)
        page->setFocus(Qt::MouseFocusReason);
    return page != nullptr;
}

KeyGuard::KeyGuard()
{
    qApp->installEventFilter(this);
}

bool KeyGuard::eventFilter(QObject *watched, QEvent *event)
{
    QWidget *focused = QApplication::focusWidget();
    if (!focused || !watched->isWidgetType())
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        noteClick(*focused, *static_cast<QWidget *>(watched),
                  static_cast<QMouseEvent *>(event)->globalPosition().toPoint());
        return false;
    case QEvent::FocusIn:
        if (const Qt::FocusReason reason = static_cast<QFocusEvent *>(event)->reason();
            reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            m_clicked.clear();
        return false;
    case QEvent::ShortcutOverride:
        return watched == focused && decideShortcut(*focused, *static_cast<QKeyEvent *>(event));
    case QEvent::KeyPress:
        break;
    default:
        return false;
    }
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.keyCombination() == QKeyCombination(Qt::Key_Tab))
        return watched == focused && pressTab(*focused);
    if (!endsTyping(key))
        return false;
    if (watched == focused) {
        m_field = isField(focused) && isSideControl(*focused) ? focused : nullptr;
        return false;
    }
    // A key that a control has no further use for comes here again, on its way to the parent.
    if (m_field)
        return watched == m_field->parent() && finishField(key);
    if (key.key() == Qt::Key_Escape && watched == focused->parent() && isSideControl(*focused))
        leaveKeysToPage(*focused);
    return false;
}

// By now Qt has given the focus to what was clicked, if that takes it.
void KeyGuard::noteClick(QWidget &focused, const QWidget &clicked, QPoint place)
{
    m_field.clear();
    if (clicked.window() != focused.window() || isAny<QMenuBar, QScrollBar>(&clicked) || !isSideControl(focused))
        return;
    const bool isHit = focused.isAncestorOf(&clicked) || focused.rect().contains(focused.mapFromGlobal(place));
    // A list or a curve holds on to the focus, so that Delete means what is chosen there, and not the photo.
    const bool holdsOn = (focused.focusPolicy() & Qt::ClickFocus) != 0 &&
                         !isAny<QAbstractButton, QAbstractSlider, QComboBox, QTabBar>(&focused);
    if (isHit && holdsOn)
        m_clicked = &focused;
    else
        leaveKeysToPage(focused);
}

// Whether it is decided: for the control if `event` is then accepted, and else for the shortcut.
bool KeyGuard::decideShortcut(const QWidget &focused, QKeyEvent &event) const
{
    const bool changesPhoto = event.key() == Qt::Key_Left || event.key() == Qt::Key_Right;
    if (isField(&focused) ? isCommand(event) : changesPhoto && &focused == m_clicked)
        return true;
    return offersPlainKey(event) && claimKey(event, keysNeededBy(&focused, keyOf(event)));
}

bool KeyGuard::pressTab(QWidget &focused)
{
    QWidget *left = std::exchange(m_field, nullptr);
    if (left && left->isHidden())
        left = left->parentWidget(); // The slider that it lay over.
    if (!left || !left->isVisible() || (left->focusPolicy() & Qt::TabFocus) == 0 || left->hasFocus() ||
        !pageOf(focused) || isSideControl(focused))
        return tabsIntoPage(&focused);
    left->setFocus(Qt::TabFocusReason);
    return true;
}

bool KeyGuard::finishField(const QKeyEvent &event)
{
    const bool namesListItem = isAny<QAbstractItemView>(m_field->parentWidget()->parentWidget());
    const bool hasPassedFocusOn = m_field->isVisible() && !m_field->hasFocus();
    // A field that refuses its text says why in a tip.
    const bool hasRefused = m_field->isVisible() && event.key() != Qt::Key_Escape && QToolTip::isVisible();
    return !namesListItem && !hasPassedFocusOn && !hasRefused && leaveKeysToPage(*m_field);
}

} // namespace calotype
