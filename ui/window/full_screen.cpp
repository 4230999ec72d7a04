#include "ui/window/full_screen.h"

#include "ui/context/actions.h"

#include <QAction>
#include <QEvent>
#include <QWidget>

namespace calotype {

FullScreen::FullScreen(QWidget &window, const Actions &actions, QObject *parent)
    : QObject(parent), m_window(window), m_actions(actions)
{
    QAction *action = actions[Command::FullScreen];
    action->setCheckable(true);
    connect(action, &QAction::triggered, this,
            [this](bool on) { m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on)); });
    window.installEventFilter(this);
}

bool FullScreen::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        follow(m_window.isFullScreen());
    else if (event->type() == QEvent::Close && m_isOn)
        m_actions[Command::FullScreen]->trigger(); // Or the panels might be remembered as put away.
    return false;
}

void FullScreen::follow(bool isOn)
{
    if (std::exchange(m_isOn, isOn) == isOn)
        return;
    m_actions[Command::FullScreen]->setChecked(isOn);
    if (isOn) {
        m_putAway = {m_actions[Command::ShowPanels], m_actions[Command::ShowFilmstrip]};
        std::erase_if(m_putAway, [](const QAction *shows) { return !shows->isChecked(); });
    }
    for (QAction *shows : m_putAway)
        shows->setChecked(!isOn);
}

} // namespace calotype
