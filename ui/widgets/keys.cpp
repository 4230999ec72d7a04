#include "ui/widgets/keys.h"

#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QListView>
#include <QTabBar>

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
    if (widget->testAttribute(Qt::WA_InputMethodEnabled))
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

// A page names its main control as its focus proxy. Qt's Tab goes straight there, past all that comes before it.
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

KeyGuard::KeyGuard()
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *left, QWidget *entered) {
        if (left)
            left->removeEventFilter(this);
        if (entered)
            entered->installEventFilter(this);
    });
}

bool KeyGuard::eventFilter(QObject *watched, QEvent *event)
{
    auto *widget = static_cast<QWidget *>(watched);
    if (event->type() == QEvent::KeyPress)
        return static_cast<QKeyEvent *>(event)->keyCombination() == QKeyCombination(Qt::Key_Tab) &&
               tabsIntoPage(widget);
    return offersPlainKey(*event) && claimKey(*event, keysNeededBy(widget, keyOf(*event)));
}

} // namespace calotype
